import SwitchyardMatcher

let start: ContinuousClock.Instant = .now
let entries: [RouteEntry<Int>] = try (0..<100).map { RouteEntry(try RoutePattern("/item\($0)/{id:int}"), value: $0) }
let match: RouteMatch<Int>? = try RouteTable(entries).match("/item7/42")
precondition(match?.value == 7 && match?["id"] == "42")
print(Int(start.duration(to: .now) / .microseconds(1)))
