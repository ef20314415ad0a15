import Foundation
import Switchyard
import Testing

/// The examples of docs/navigation.md.
@MainActor
@Suite(Watchdog())
struct ManualTests {
    struct Home: Route { static let pattern = "/home" }
    struct Cart: Route { static let pattern = "/cart" }
    struct Product: Route {
        static let pattern = "/product/<int:id>"
        static let isRestorableFromOutside = true
        var id: Int
        var parent: (any Route)? { Home() }
    }
    struct PickSize: Route {
        static let pattern = "/size"
        typealias Output = Int
    }

    struct Discard: Route {
        static let pattern = "/discard"
        typealias Output = Bool
    }

    @MainActor
    final class SizePicker {
        let screen: Screen<PickSize>
        var hasUnsavedWork = false

        init(_ screen: Screen<PickSize>) {
            self.screen = screen
            screen.canLeave = { !self.hasUnsavedWork }
        }

        func choose(_ size: Int) { screen.finish(size) }
    }

    private func makeRouter() throws -> Router {
        let router = Router(origins: ["shop:", "https://shop.example"])
        try router.screen(Home.self) { _, _ in "home" }
        try router.screen(Cart.self, exposed: [.links]) { _, _ in "cart" }
        try router.screen(Product.self, exposed: [.links]) { route, _ in "product \(route.id)" }
        try router.screen(PickSize.self, options: Options(launch: .present(.sheet))) { _, screen in SizePicker(screen) }
        return router
    }

    private func started() async throws -> (Navigator, MemoryHost) {
        let host = MemoryHost()
        let navigator = Navigator(router: try makeRouter(), host: host)
        try await navigator.start(tabs: [Home(), Cart()])
        return (navigator, host)
    }

    @Test("The manual's flow opens links, follows options and a link policy, and is restored")
    func flow() async throws {
        let router = try makeRouter()
        let host = MemoryHost()
        let navigator = Navigator(router: router, host: host)
        try await navigator.start(tabs: [Home(), Cart()])
        try await navigator.open("shop://product/42", source: .link)
        #expect(navigator.tree.description == "[/home > /product/42]* [/cart]")

        try await navigator.open(Product(id: 7), options: Options(tab: "/cart", popTo: .root, animated: false))
        try await navigator.open(Product(id: 8), options: Options(reuse: .top))
        #expect(navigator.tree.description == "[/home > /product/42] [/cart > /product/8]*")

        navigator.setLinkPolicy(.recommended)
        try await navigator.open("shop://product/9?utm_source=mail", source: .link)
        #expect(navigator.tree.description == "[/home > /product/9]* [/cart > /product/8]")

        let data = navigator.saved.data

        let next = Navigator(router: router, host: MemoryHost())
        let problems = try await next.start(tabs: [Home(), Cart()], restoring: SavedNavigation(data: data))
        #expect(problems.isEmpty && next.tree.description == navigator.tree.description)
    }

    @Test("Asking gives nil if the user pulls the sheet down")
    func askingInVain() async throws {
        let (navigator, host) = try await started()
        let asking = Task {
            let size = try await navigator.ask(PickSize())  // nil if the user pulls the sheet down
            return size
        }
        await navigator.idle()
        try #require(host.pullDown())
        #expect(try await asking.value == nil)
    }

    @Test("A screen with unsaved work closes only if the user confirms", arguments: [false, true])
    func confirming(discards: Bool) async throws {
        let (navigator, host) = try await started()
        try navigator.router.screen(Discard.self) { _, _ in "discard?" }
        let picker = try #require(try await navigator.open(PickSize()).content as? SizePicker)
        picker.hasUnsavedWork = true
        #expect(!host.pullDown())

        let screen = picker.screen
        screen.confirmLeaving = { (try? await screen.navigator?.ask(Discard())) == true }
        screen.close()
        await navigator.idle()
        #expect(navigator.tree.top?.url == "/discard")
        host.finishTop(with: discards)
        await navigator.idle()
        #expect(navigator.tree.top?.url == (discards ? "/home" : "/size"))
    }

    @Test("A preview's handle has no navigator")
    func preview() {
        #expect(SizePicker(.preview).screen.navigator == nil)
    }

    @Test("A test waits for the user's turn, and answers through the content")
    func waiting() async throws {
        let (navigator, host) = try await started()
        let size = Task { try await navigator.ask(PickSize()) }
        await navigator.idle()
        #expect(navigator.tree.description == "[/home]* [/cart] | [/size]")

        (host.topContent as? SizePicker)?.choose(38)
        #expect(try await size.value == 38)
    }

    @Test("A test swipes back and taps a tab")
    func gestures() async throws {
        let (navigator, host) = try await started()
        try await navigator.open(Product(id: 42))
        host.swipeBack()
        host.tapTab(1)
        await navigator.idle()
        #expect(navigator.tree.description == "[/home] [/cart]*")
    }
}
