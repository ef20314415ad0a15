import SwitchyardLinks

struct Product: Route {
    static let pattern: String = "/product/{id:int}"
    var id: Int
}

let start: ContinuousClock.Instant = .now
let parser: RouteParser<Product> = try RouteParser(origins: ["shop:"]) { links in
    for number in 1..<100 { try links.map("/item\(number)/{id:int}") { Product(id: try $0.value("id")) } }
}
let product: Product = try parser.parse("shop://product/42")
precondition(product.id == 42)
print(Int(start.duration(to: .now) / .microseconds(1)))
