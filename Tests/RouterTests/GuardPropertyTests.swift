import Foundation
import Switchyard
import SwitchyardTestSupport
import Testing

private struct Typed: Route {
    @TaskLocal static var patterns = ["/"]
    static var pattern: String { patterns[0] }
    static var aliases: [String] { Array(patterns.dropFirst()) }
    var id: Int?
    var name: String?
}

extension SeededGenerator {
    /// Its first word is its own, so that no other pattern takes its links.
    fileprivate mutating func alias(startingWith word: String) -> ModelPattern {
        var middle =
            [
                pick([[], [.text("a")], [.text("7")]]), pick([[], [.any("id")], [.digits("id")], [.digits("id")]]),
                pick([[], [], [], [.digits("*")]]),
            ] as [[ModelPattern.Segment]]
        middle.shuffle(using: &self)
        var segments = [.text(word)] + middle.joined()
        let isUnnamed = segments.contains(.digits("*"))
        segments += pick([[], [.any("name")], [.rest("name")], [.path("name")], isUnnamed ? [] : [.rest("*")]])
        return ModelPattern(place: pick([.path, .path, .host]), segments: segments)
    }

    /// A guard that is an alias, changed here and there.
    fileprivate mutating func guardPattern(near alias: ModelPattern, site: ModelPattern.Place) -> ModelPattern {
        var segments = alias.segments.enumerated().map { index, segment -> ModelPattern.Segment in
            let name = "p\(index)"
            let same: ModelPattern.Segment =
                switch segment {
                case .text: segment
                case .any: .any(name)
                case .digits: .digits(name)
                case .rest: .rest(name)
                case .path: .path(name)
                }
            let texts = ["a", "7", "007", "0", "café", "secret"].map(ModelPattern.Segment.text)
            return pick([same, same, same, same, .any(name), index == 0 ? same : pick(texts + [.digits(name)])])
        }
        if segments.count > 1, pick([true, false, false]) {
            segments =
                segments.prefix(Int.random(in: 1..<segments.count, using: &self))
                + pick([[], [.rest("r")], [.path("r")]])
        }
        let mayBeHost = segments[0].name == nil
        return ModelPattern(place: pick([.path, .path, .path, site, mayBeHost ? .host : .path]), segments: segments)
    }

    /// One of the many links that give an alias these values.
    fileprivate mutating func link(
        to alias: ModelPattern, values: [String: String], isTyped: Bool, site: String, reading: ReadingOptions
    ) -> String {
        let texts = alias.words(values, isTyped: isTyped).enumerated().map { index, word in
            var text = pick([word.text, word.text.decomposedStringWithCanonicalMapping])
            let isLiteral = alias.segments.indices.contains(index) && alias.segments[index].name == nil
            if isLiteral, reading.contains(.ignoringCase) { text = pick([text, text.uppercased(), text.capitalized]) }
            if let number = word.number, number >= 0 { text = pick(["", "", "00"]) + text }
            return text.utf8.map { byte in
                let isEscaped = byte < 0x21 || byte > 0x7E || index > 0 && pick([true, false, false, false])
                return isEscaped ? String(format: "%%%02X", byte) : String(Unicode.Scalar(byte))
            }.joined()
        }
        var start = pick(alias.place == .host ? ["//", "shop://"] : ["/", "shop://", "shop:/", site])
        var endings =
            ["", "?z=1&p1=other&p2=other&r=other", "#top"] + (reading.contains(.literalPlus) ? ["?z=a+b"] : [])
        if reading.contains(.forgivingOptionals), isTyped, values["id"] == nil { endings += ["?id=", "?id=x&name="] }
        if reading.contains(.hashRoutes), alias.place == .path, pick([true, false]) {
            start = pick(["/#/", "shop://open#/", site + "#/", site + "app/index.html?z#!/"])
            endings.remove(at: 2)
        }
        return start + texts.joined(separator: "/") + (alias.segments.last!.spans ? "" : pick(["", "", "/"]))
            + pick(endings)
    }
}

@MainActor
struct GuardPropertyTests {
    private typealias Sightings = [Int: [String: String]]

    @Test("Links with equal values meet the guards that the model names, which see those values", arguments: engines)
    func guardsFollowTheModel(engine: Engine) async throws {
        try await compare(engine.router(["shop:", "https://site"]), seed: 12, rounds: 40)
    }

    @Test("The same holds under each reading option, and on subdomains", arguments: ReadingOptions.each + [[], .all])
    func guardsFollowTheModelUnderOptions(reading: ReadingOptions) async throws {
        try await compare(
            Router(origins: ["shop:", "https://*.site"], reading: reading), seed: UInt64(reading.rawValue), rounds: 20,
            site: .subdomain, reading: reading)
    }

    private func compare(
        _ makeRouter: @autoclosure () -> Router, seed: UInt64, rounds: Int, site: ModelPattern.Place = .site,
        reading: ReadingOptions = []
    ) async throws {
        var random = SeededGenerator(seed: seed)
        var (met, passed, redirected) = (0, 0, 0)
        // Where case is ignored, the model is shown all values in lower case.
        func folded(_ values: [String: String]) -> [String: String] {
            reading.contains(.ignoringCase) ? values.mapValues { $0.lowercased() } : values
        }
        for _ in 0..<rounds {
            let router = makeRouter()
            let (sightings, handled) = (Cell<[(url: String, number: Int, values: [String: String])]>([]), Cell(""))
            var routes: [[ModelPattern]] = []
            for number in 0..<3 {
                let aliases = (0..<random.pick([1, 2, 3])).map { random.alias(startingWith: "r\(number)v\($0)") }
                let prefix = random.pick([[], [ModelPattern.Segment.text("group")]])
                try router.group(prefix.isEmpty ? "" : "/group") { group in
                    let texts = aliases.map(\.text)
                    _ = try Typed.$patterns.withValue(texts) {
                        number == 0
                            ? try group.action(Typed.self, exposed: .links) { handled.value = $1.url }
                            : try group.action(texts[0], aliases: Array(texts.dropFirst()), exposed: .links) {
                                handled.value = $0.url
                            }
                    }
                }
                routes.append(aliases.map { $0.place == .host ? $0 : ModelPattern(segments: prefix + $0.segments) })
            }
            let guards = (0..<random.pick([3, 24])).map { _ in
                random.guardPattern(near: random.pick(Array(routes.joined())), site: site)
            }
            for (number, pattern) in guards.enumerated() {
                try router.intercept(pattern.text) { request in
                    let own = request.parameters.filter { key, _ in pattern.segments.contains { $0.name == key } }
                    for name in pattern.segments.compactMap(\.name) where own[name] != "" {
                        let value = try request.value(name, as: String?.self)
                        #expect(value == own[name], "\(name) in \(request.url)")
                    }
                    sightings.value.append((request.url, number, own))
                    return .proceed
                }
            }
            let target = Cell("")
            try router.intercept("/by/a/guard/that/redirects/at/once", priority: 1) { _ in .redirect(target.value) }
            try router.redirect(from: "/go/on/to/the/path/that/is/{*to}", to: "/{*to}", exposed: .links)

            for (number, route) in routes.enumerated() {
                var byValues: [[String: String]: Sightings] = [:]
                for _ in 0..<3 {
                    var drawn = [
                        "id": random.pick(number == 0 ? ["7", "0", "-7", "12"] : ["7", "007", "0", "x"]),
                        "name": random.pick(["a", "secret", "café", "a\nb", "7", "secret/a", "a/7/café", ""]),
                        "*": random.pick(["7", "12", "secret"]),
                    ]
                    if reading.contains(.ignoringCase), random.pick([true, false, false]) { drawn["name"] = "SecreT" }
                    let forgives = number == 0 && reading.contains(.forgivingOptionals)
                    if forgives, random.pick([true, false]) { drawn["id"] = "unfit" }
                    for alias in route + route {
                        var values = drawn.filter { key, _ in alias.segments.contains { $0.name == key } }
                        let fits = alias.segments.allSatisfy { segment in
                            segment.name.map {
                                segment.accepts(values[$0]!) && (segment.spans || !values[$0]!.contains("/"))
                            } ?? true
                        }
                        // In a route, unlike in a guard, `path` takes no line feed.
                        guard fits, alias.segments.last != .path("name") || values["name"] != "a\nb" else { continue }
                        let host = site == .site ? site.rawValue : random.pick([site.rawValue, "https://a.b.site/"])
                        var link = random.link(
                            to: alias, values: values, isTyped: number == 0, site: host, reading: reading)
                        if forgives { values = values.filter { $1 != "unfit" && !$1.isEmpty } }
                        if link.hasPrefix("/"), !link.hasPrefix("//"), random.pick([true, false]) {
                            link = "/go/on/to/the/path/that/is" + link
                        } else if random.pick([true, false, false]) {
                            (target.value, link) = (link, "/by/a/guard/that/redirects/at/once")
                        }
                        sightings.value = []
                        try await router.call(link, source: .link)
                        let last = sightings.value.filter { $0.url == handled.value }
                        let seen = Dictionary(last.map { ($0.number, $0.values) }) { first, _ in first }
                        let place: Comment = "\(handled.value) at \(route.map(\.text))"
                        #expect(seen == byValues[values, default: seen], place)
                        byValues[values] = seen
                        for (index, pattern) in guards.enumerated() {
                            check(
                                pattern, saw: seen[index].map(folded), of: folded(values), at: route,
                                isTyped: number == 0, place)
                        }
                        (met, passed) = (met + seen.count, passed + guards.count - seen.count)
                        redirected += link == handled.value ? 0 : 1
                    }
                }
            }
        }
        #expect(
            met > 12 * rounds && passed > 12 * rounds && redirected > 2 * rounds, "\(met), \(passed), \(redirected)")
    }

    private func check(
        _ pattern: ModelPattern, saw seen: [String: String]?, of values: [String: String], at route: [ModelPattern],
        isTyped: Bool, _ place: Comment
    ) {
        let place: Comment = "\(pattern.text) on \(place.rawValue)"
        #expect((seen != nil) == pattern.applies(to: route, values: values, isTyped: isTyped), place)
        guard let seen else { return }
        let real = route.flatMap {
            pattern.captures($0.words(values, isTyped: isTyped), at: $0, of: route, loosely: true)
        }
        let words = route.flatMap { $0.words(values, isTyped: isTyped).map(\.text) }
        #expect(seen.allSatisfy { name, value in real.contains { $0[name] == value } || words.contains(value) }, place)
        // Where an alias holds all the values and the guard takes it, the guard reads them all.
        let whole = route.filter { $0.isComplete(values) && Set($0.segments.compactMap(\.name)) == Set(values.keys) }
        let taken = whole.flatMap { pattern.captures($0.words(values, isTyped: isTyped), at: $0, of: route) }
        if whole.count == route.count, !taken.isEmpty { #expect(real.contains(seen), place) }
    }
}
