#if SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardSwiftUI
    import SwitchyardUIKit
    import Testing
    import UIKit

    /// An app's own containers, links and screens.
    @MainActor @Suite(.timeLimit(.minutes(15))) struct ContainerTests {
        private struct SignIn: Route { static let pattern = "/sign-in" }

        private let window = UIWindow()
        private let router = Router(origins: ["shop:"])

        init() throws {
            try router.screen(Home.self) { _, _ in Sidebar() }
            try router.screen(Cart.self, exposed: .links) { _, _ in Text("cart") }
            try router.screen(SignIn.self) { _, _ in controller("sign in") }
            try router.screen(Product.self, exposed: .links) { product, _ in
                NavigationLink("After \(product.id)", value: RouteLink(Product(id: product.id + 1)))
            }
        }

        private func start<Root: View>(_ root: (SwiftUIHost) -> Root) async throws -> (Navigator, RenderingController) {
            let host = SwiftUIHost()
            let (navigator, controller) = (
                Navigator(router: router, host: host), UIHostingController(rootView: root(host))
            )
            window.rootViewController = controller
            window.makeKeyAndVisible()
            try await navigator.start(tabs: [Home(), Cart()])
            return (navigator, controller)
        }

        @Test(arguments: [false, true]) func aNavigationLinkMeetsItsGuardsBeforeAnythingIsPushed(ownTabs: Bool)
            async throws
        {
            let (navigator, root) = try await start {
                ownTabs ? AnyView(ShopTabs(host: $0)) : AnyView(NavigatorView(host: $0))
            }
            router.intercept(Product.self) { product, _ in
                guard product.id < 44 else { throw RoutingError(.denied, "sold out") }
                return .proceed
            }
            #expect(root.frame.tabLabels == (ownTabs ? ["Home", "Cart"] : ["/home", "/cart"]))
            for (title, depth) in [("Jacket", 0), ("After 42", 1), ("After 43", 2)] {
                #expect(root.tap(title) && root.frame.path?.wrappedValue.count == depth)
                await navigator.idle()
            }
            #expect(navigator.tree.description == "[/home] [/cart > /product/42 > /product/43]*")
            #expect(root.frame.texts == ["After 43"])
        }

        @Test func eachColumnOfASplitViewHasItsOwnStack() async throws {
            let (navigator, root) = try await start { ShopColumns(host: $0) }
            for title in ["Jacket", "After 42", "Scarf", "After 7"] {
                #expect(root.tap(title))
                await navigator.idle()
            }
            #expect(navigator.tree.description == "[/home] [/cart > /product/7 > /product/8]*")
            #expect(root.frame.texts == ["Scarf", "Jacket", "After 8"])
            try await navigator.reset(to: SignIn())
            #expect(window.visibleName == "sign in" && root.frame.texts.isEmpty)
        }

        @Test func aStackThatIsNotThereSaysSoAndChangesNothing() async throws {
            let (navigator, root) = try await start { host in
                NavigatorContainer(host: host, stacks: 2) { stacks in
                    TabView(selection: stacks.selection) { NavigationStack(path: stacks.path(2)) { stacks.root(2) } }
                }
            }
            root.frame.selection?.wrappedValue = 2
            root.frame.path?.wrappedValue.append(RouteLink(Cart()))
            await nextFrames()
            await navigator.idle()
            #expect(
                root.frame.texts == ["There is no stack 2 among 2"] && navigator.tree.description == "[/home]* [/cart]")
        }

        @Test func linksAreEqualByTypeFieldsAndOptions() {
            let links = [
                RouteLink(Home()), RouteLink(Cart()), RouteLink(Product(id: 1)), RouteLink(Product(id: 2)),
                RouteLink(Product(id: 2), options: Options(tab: 1)),
            ]
            #expect(Set(links + links + [RouteLink(Product(id: 1))]).count == links.count)
        }

        @Test func aUIKitSplitViewIsFollowedWhenItCollapsesAndComesBackAfterASignOut() async throws {
            let navigator = Navigator(router: router, host: makeColumns(in: window))
            try await navigator.start(tabs: [Home(), Cart()])
            let split = try #require(window.rootViewController as? UISplitViewController)
            try await navigator.open(Product(id: 7), options: Options(tab: 1))
            await nextFrames()
            #expect(navigator.tree.description == "[/home] [/cart > /product/7]*")

            split.collapse()
            await nextFrames()
            #expect(navigator.tree.description == "[/home]* [/cart > /product/7]")
            try await navigator.open("shop://cart", source: .link)
            #expect(navigator.tree.description == "[/home] [/cart]*" && window.frontFrame?.texts == ["cart"])

            try await navigator.reset(to: SignIn())
            #expect(window.visibleName == "sign in")
            try await navigator.reset(to: Cart(), tabs: [Home(), Cart()])
            #expect(window.rootViewController === split && window.frontFrame?.texts == ["cart"])
            #expect(navigator.tree.description == "[/home] [/cart]*" && window.complaints == [])
        }

        @Test func linksFindAdoptedTabsAndScreens() async throws {
            let (tabs, details) = (UITabBarController(), controller("details"))
            let stacks = ["home", "cart"].map { UINavigationController(rootViewController: controller($0)) }
            stacks[0].pushViewController(details, animated: false)
            tabs.setViewControllers(stacks, animated: false)
            window.rootViewController = tabs
            window.makeKeyAndVisible()
            let host = UIKitHost(window)
            let navigator = Navigator(router: router, host: host)
            navigator.receive("shop://cart", source: .link)
            try await adoptExisting(details, navigator)
            await navigator.idle()
            #expect(navigator.tree.description == "[/home > /product/42] [/cart]*" && window.visibleName == "cart")
            try await navigator.select(Home())
            try await navigator.open("shop://product/42", source: .link)
            #expect(window.visibleName == "details")
            #expect((try? navigator.screen(of: controller("elsewhere"))) == nil)
        }

        @Test func anAdoptedScreenCanRefuseTheBackSwipe() async throws {
            let app = try await App(root: UINavigationController(rootViewController: controller("home")))
            try app.router.screen(Product.self) { _, _ in controller("built") }
            let details = controller("details")
            app.stack?.pushViewController(details, animated: false)
            let screen = try await app.navigator.adopt(app.navigator.screen(of: details), as: Product(id: 1))
            screen.canLeave = { false }
            #expect(!app.window.beginEdgeSwipe())
        }
    }
#endif
