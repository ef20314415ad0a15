import Switchyard
import Testing

/// The examples of docs/router.md, and those of redirects and groups on other pages.
@MainActor
struct ManualTests {
    enum Tab: String, Codable { case posts, likes }

    struct Profile: Route {
        typealias Content = ProfileController
        static let pattern = #"/user/<id:\d+>"#
        static let aliases = ["/u/{id}"]
        static let defaults = ["tab": "posts"]
        var id: Int
        var tab: Tab
    }

    struct OrdersModule: RouteModule {
        func register(in group: RouteGroup) throws {
            try group.group("/orders/{order}") { order in
                try order.action("total", name: "total") { request in Orders.total(request["order"]) }
                order.intercept { request in request["order"] == "latest" ? .redirect("/orders/9/total") : .proceed }
            }
        }
    }

    private func firstRouter() throws -> Router {
        let cart = Cart()
        let router = Router(origins: ["shop:", "https://shop.example"])
        try router.screen(Profile.self, exposed: [.links]) { route, screen in ProfileController(route.id) }
        try router.action("/cart/count/{sku}", exposed: [.web]) { request in cart.count(request["sku"]) }
        return router
    }

    @Test("The first router calls an action, makes a screen and writes a URL")
    func requests() async throws {
        let router = try firstRouter()
        let count = try await router.call("/cart/count/A7", source: .app, as: Int.self)
        let controller = try await router.make(Profile(id: 7, tab: .posts))
        let link = try router.url(for: Profile(id: 7, tab: .likes))  // "/user/7?tab=likes"
        let isOurs = router.canOpen("shop://user/42", source: .link)  // true
        #expect(count == 3 && controller.id == 7 && link == "/user/7?tab=likes" && isOurs)
    }

    @Test("A field comes from the path, the query or the defaults, and one that does not fit is an error")
    func fields() async throws {
        let router = try firstRouter()
        let profile = try #require(try router.route(for: "/user/7?tab=likes", source: .app) as? Profile)
        #expect(profile.id == 7 && profile.tab == .likes)
        #expect(try router.url(for: Profile(id: 7, tab: .posts)) == "/user/7")
        try router.screen("/{*rest}") { _, _ in "anything else" }
        try await failure(.badParameter) { try await router.make("/u/settings", source: .app) }
    }

    @Test("Extras reach the handler")
    func extras() async throws {
        let (router, myDraft) = (Router(), Draft())
        let draft = Extras.Key<Draft>("draft")
        try router.action("/send") { request in request.extras[draft]?.send() }
        try await router.call("/send", source: .app, extras: Extras(draft, myDraft))
        #expect(myDraft.isSent)
    }

    @Test("A redirect carries the parameters and the query to its target")
    func redirect() throws {
        let router = try firstRouter()
        try router.redirect(from: "/member/{id}", to: "/user/{id}", exposed: [.links])
        let profile = try #require(try router.route(for: "shop://member/7?tab=likes", source: .link) as? Profile)
        #expect(profile.id == 7 && profile.tab == .likes)
    }

    @Test("A route whose test says no passes the request to the next", arguments: [false, true])
    func conditionalRoute(isOn: Bool) async throws {
        let (router, flags) = (Router(), Flags(hasNewCheckout: isOn))
        try router.screen(
            "/checkout", priority: 1, when: { _ in flags.hasNewCheckout }, build: { _, _ in "new checkout" })
        try router.screen("/checkout") { _, _ in "old checkout" }
        let content = try await router.make("/checkout", source: .app, as: String.self)
        #expect(content == (isOn ? "new checkout" : "old checkout"))
    }

    @Test("A module's routes share its prefix and its guard, and are removed together")
    func module() async throws {
        let router = Router()
        let orders = try router.register(OrdersModule())
        let total = try await router.call(
            router.url(named: "total", with: ["order": "latest"]), source: .app, as: Int.self)
        orders.remove()
        #expect(total == 90 && !router.canOpen("/orders/9/total", source: .app))
    }

    @Test("A link without a route is recovered as a web page, and the trace says so")
    func recovery() async throws {
        let router = try firstRouter()
        var log: [String] = []
        try router.screen(WebPage.self) { route, screen in WebController(route.address) }
        router.recover { error, request in
            request.url.hasPrefix("https://shop.example/") ? Destination(WebPage(address: request.url)) : nil
        }
        router.onTrace = { event in log.append(event.description) }
        let help = "https://shop.example/help"
        #expect(try await router.make(help, source: .link, as: WebController.self).address == help)
        try await failure(.notExposed) { try await router.make("shop://web?address=other", source: .link) }
        #expect(log.contains { $0.contains("recovered") })
        try await failure(.notFound) { try await router.make("https://other.example/help", source: .link) }
    }

    // What the examples take for granted.

    struct ProfileController {
        let id: Int
        init(_ id: Int) { self.id = id }
    }

    struct WebController {
        let address: String
        init(_ address: String) { self.address = address }
    }

    struct WebPage: Route {
        static let pattern = "/web"
        var address: String
    }

    struct Cart {
        func count(_ sku: String?) -> Int { sku == "A7" ? 3 : 0 }
    }

    enum Orders {
        static func total(_ order: String?) -> Int { order == "9" ? 90 : 0 }
    }

    struct Flags {
        let hasNewCheckout: Bool
    }

    final class Draft {
        var isSent = false
        func send() { isSent = true }
    }
}
