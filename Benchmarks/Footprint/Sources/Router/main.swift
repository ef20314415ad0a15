import SwitchyardRouter

struct Product: Route {
    typealias Output = Int
    static let pattern: String = "/product/{id:int}"
    var id: Int
}

let start: ContinuousClock.Instant = .now
let router: Router = Router(origins: ["shop:"])
try router.action(Product.self, exposed: .links) { $0.id }
for number in 1..<100 { try router.action("/item\(number)/{id:int}") { _ in number } }
let id: Int = try await router.call("shop://product/42", source: .link, as: Int.self)
precondition(id == 42)
print(Int(start.duration(to: .now) / .microseconds(1)))
