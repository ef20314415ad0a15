import Switchyard

struct Product: Route {
    static let pattern: String = "/product/{id:int}"
    var id: Int
}

let start: ContinuousClock.Instant = .now
let router: Router = Router(origins: ["shop:"])
try router.screen(Product.self, exposed: .links) { product, _ in product.id }
for number in 1..<100 { try router.screen("/item\(number)/{id:int}") { _, _ in number } }
let navigator: Navigator = Navigator(router: router, host: MemoryHost())
try await navigator.start(in: "/item1/1", source: .app)
try await navigator.open("shop://product/42", source: .link)
precondition(navigator.tree.top?.url == "/product/42")
print(Int(start.duration(to: .now) / .microseconds(1)))
