import ShopInterface
import Switchyard

/// The cart tab, the checkout and the basket service. It does not know that checking out takes a sign-in.
package struct CartModule: RouteModule {
    package init() {}

    package func register(in group: RouteGroup) throws {
        group.provide((any Basket).self) { MemoryBasket() }

        try group.screen(Cart.self, exposed: .links, options: Options(reuse: .task(.clearTop), tab: "/cart")) {
            [unowned router = group.router] _, screen in
            let basket = try router.service((any Basket).self)
            return Page(Self.list("In the cart", basket), buttons: ["checkout": { screen.navigator?.go(Checkout()) }])
        }

        try group.screen(Checkout.self, options: Options(tab: "/cart")) { [unowned router = group.router] _, screen in
            let basket = try router.service((any Basket).self)
            let pay: Page.Action = {
                basket.placeOrder()
                screen.close()
                screen.navigator?.go(Orders())
            }
            return Page(Self.list("To pay for", basket), buttons: ["pay": pay])
        }
    }

    @MainActor private static func list(_ heading: String, _ basket: any Basket) -> String {
        "\(heading): \(basket.items.isEmpty ? "nothing" : basket.items.joined(separator: ", "))"
    }
}

private final class MemoryBasket: Basket {
    private(set) var items: [String] = []
    private(set) var ordered: [String] = []

    func add(_ item: String) {
        items.append(item)
    }

    func placeOrder() {
        ordered += items
        items = []
    }
}
