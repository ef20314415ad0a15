import ShopInterface
import Switchyard

/// The account tab, the orders, and the sign-in that guards everything under `/account`.
package struct AccountModule: RouteModule {
    private struct SignIn: Route {
        static let pattern: String = "/sign-in"
    }

    @MainActor
    private final class Customer {
        var isSignedIn: Bool = false
    }

    package init() {}

    package func register(in group: RouteGroup) throws {
        let customer = Customer()

        // On the router, not the group, so that it also guards the other features' routes.
        try group.router.intercept("/account/{*rest}") { _ in customer.isSignedIn ? .proceed : .detour(SignIn()) }

        try group.screen(SignIn.self, options: Options(launch: .present)) { _, screen in
            let signIn: Page.Action = {
                customer.isSignedIn = true
                screen.finish()
            }
            return Page("Please sign in", buttons: ["sign-in": signIn])
        }

        try group.screen(Account.self, exposed: .links, options: Options(reuse: .task(.clearTop), tab: "/me")) {
            _, screen in
            let signOut: Page.Action = {
                customer.isSignedIn = false
                try await screen.navigator?.recheck()
            }
            return Page(
                customer.isSignedIn ? "Signed in" : "Not signed in",
                buttons: ["orders": { screen.navigator?.go(Orders()) }, "sign-out": signOut])
        }

        try group.screen(Orders.self, exposed: .links, options: Options(reuse: .task(.clearTop), tab: "/me")) {
            [unowned router = group.router] _, _ in
            let basket = try router.service((any Basket).self)
            return Page("Ordered: \(basket.ordered.isEmpty ? "nothing" : basket.ordered.joined(separator: ", "))")
        }
    }
}
