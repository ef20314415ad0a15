import ShopInterface
import Switchyard

/// The home tab, the products and the size picker.
package struct CatalogModule: RouteModule {
    private static let names: [Int: String] = [7: "Signal scarf", 42: "Driver's jacket"]

    package init() {}

    package func register(in group: RouteGroup) throws {
        try group.screen(Home.self, exposed: .links, options: Options(reuse: .task(.clearTop), tab: "/home")) {
            _, screen in
            Page(
                "Two things for sale",
                buttons: [
                    "scarf": { screen.navigator?.go(Product(id: 7)) },
                    "jacket": { screen.navigator?.go(Product(id: 42)) },
                ])
        }

        try group.screen(Product.self, exposed: .links) {
            [unowned router = group.router] product, screen in
            guard let name = Self.names[product.id] else {
                throw RoutingError(.notFound, "there is no product \(product.id); try 7 or 42")
            }
            let basket = try router.service((any Basket).self)
            let add: Page.Action = {
                if let size = try await screen.navigator?.ask(PickSize()) { basket.add("\(name) (\(size))") }
            }
            return Page("\(name). Items in the cart: \(basket.items.count)", buttons: ["add": add])
        }

        try group.screen(PickSize.self, options: Options(launch: .present(.sheet))) { _, screen in
            Page("Which size?", buttons: ["small": { screen.finish("small") }, "large": { screen.finish("large") }])
        }
    }
}
