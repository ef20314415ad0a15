import Switchyard
import Testing

@MainActor
@Suite(Watchdog())
struct LinkPolicyTests {
    /// Shows `[/home > /a]* [/catalog] [/account] | [/b]`. A book has no options of its own here.
    private func app(_ policy: LinkPolicy) async throws -> TestApp {
        let app = try await TestApp.started(tabs: ["/home", "/catalog", "/account"], showing: "/a")
        try app.router.screen(Book.self, exposed: .all, onConflict: .replace) { _, _ in "book" }
        try app.add("/account/orders")
        try app.add("/accounting")
        try app.add("/sheet", options: Options(launch: .present))
        try await app.open("/b", Options(launch: .present))
        app.navigator.setLinkPolicy(policy)
        return app
    }

    @Test(arguments: [
        (LinkPolicy(), "shelf/art/book/1", "[/home > /a]* [/catalog] [/account] | [/b > /shelf/art/book/1]"),
        (LinkPolicy(dismissesModals: true), "account/orders", "[/home > /a > /account/orders]* [/catalog] [/account]"),
        (
            LinkPolicy(selectsOwningTab: true), "shelf/art/book/1",
            "[/home > /a] [/catalog > /shelf/art/book/1]* [/account]"
        ),
        (LinkPolicy(selectsOwningTab: true), "accounting", "[/home > /a]* [/catalog] [/account] | [/b > /accounting]"),
        (.recommended, "shelf/art/book/1", "[/home > /a] [/catalog > /shelf/art > /shelf/art/book/1]* [/account]"),
        (.recommended, "account/orders", "[/home > /a] [/catalog] [/account > /account/orders]*"),
        (.recommended, "account", "[/home > /a] [/catalog] [/account]*"),
        (.recommended, "c", "[/home > /a > /c]* [/catalog] [/account]"),
        (.recommended, "sheet", "[/home > /a]* [/catalog] [/account] | [/sheet]"),
        (.recommended, "b?utm_source=mail", "[/home > /a]* [/catalog] [/account] | [/b?utm_source=mail]"),
        (.recommended, "a?gclid=1", "[/home > /a?gclid=1]* [/catalog] [/account]"),
        (.recommended, "a?gclid2=1", "[/home > /a > /a?gclid2=1]* [/catalog] [/account]"),
    ])
    func aLinkLands(under policy: LinkPolicy, link: String, tree: String) async throws {
        let app = try await app(policy)
        for _ in 1...2 {
            try await app.navigator.open("shop://" + link, source: .link)
            #expect(app.tree == tree)
        }
    }

    @Test func eachSourceHasItsOwnPolicyAndTheAppHasNone() async throws {
        let app = try await app(.recommended)
        try await app.navigator.open(Book(shelf: "art", id: 1))
        try await app.navigator.open("/c", source: .web(origin: "https://shop.example"))
        #expect(app.tree == "[/home > /a]* [/catalog] [/account] | [/b > /shelf/art/book/1 > /c]")
        app.navigator.setLinkPolicy(LinkPolicy(options: Options(launch: .present)), for: .notifications)
        try await app.navigator.open("/product/1", source: .link)
        try await app.navigator.open("/product/2", source: .notification)
        #expect(app.tree == "[/home > /a > /product/1]* [/catalog] [/account] | [/product/2]")
    }

    @Test func aParentOutOfTheSourcesReachIsLeftOut() async throws {
        let app = try await app(.recommended)
        try await app.navigator.open("/shelf/art/book/1", source: .notification)
        #expect(app.tree == "[/home > /a] [/catalog > /shelf/art/book/1]* [/account]")
    }

    @Test func theOwningTabsGuardAndACoveringScreenCanRefuse() async throws {
        let app = try await app(.recommended)
        let before = app.tree
        try app.router.intercept("/account") { _ in throw Failure() }
        #expect(await routingError { try await app.navigator.open("/account/orders", source: .link) }?.code == .denied)
        try app.top.screen.canLeave = { false }
        #expect(await routingError { try await app.navigator.open("/c", source: .link) }?.code == .denied)
        #expect(app.tree == before)
    }

    @Test(arguments: [false, true]) func aLinkThatWaitsForSignInSurvivesTheReset(finishesFirst: Bool) async throws {
        let app = try TestApp()
        try await app.navigator.start(in: "/sign-in", source: .app)
        try app.requireSignIn()
        let link = Task { try await app.navigator.open("shop://account?page=2", source: .link) }
        app.navigator.go("/account", source: .app)
        await app.navigator.idle()
        app.isSignedIn = true
        if finishesFirst { app.host.finishTop() }
        try await app.navigator.reset(to: "/home", tabs: ["/home", "/cart"], source: .app)
        #expect(try await link.value.isOpen)
        await app.navigator.idle()
        #expect(app.tree == "[/home > /account?page=2]* [/cart]")
    }

    @Test func aLinkThatWaitsForStartSurvivesTheResetThatTakesItsPlace() async throws {
        let app = try TestApp()
        try app.requireSignIn(for: "/home")
        app.navigator.receive("shop://a", source: .link)
        Task { try await app.navigator.start(in: "/home", source: .app) }
        await app.navigator.idle()
        app.isSignedIn = true
        try await app.navigator.reset(to: "/home", source: .app)
        await app.navigator.idle()
        #expect(app.tree == "[/home > /a]")
    }

    @Test func aSurvivingLinkMeetsItsGuardsAnewAndAnyOtherIsCancelled() async throws {
        let (app, builder) = (try await TestApp.started(), Gate())
        try app.router.screen("/secret", exposed: .links) { _, _ in await builder.pass() }
        try app.requireSignIn(for: "/secret")
        app.navigator.receive("shop://secret", source: .link)
        await app.navigator.idle()
        let slow = try app.slowDown("/a")
        app.navigator.receive("shop://a", source: .link)
        app.isSignedIn = true
        app.host.finishTop()
        await builder.reached()
        app.isSignedIn = false
        try await app.navigator.reset(to: "/cart", source: .app)
        for gate in [builder, slow] { gate.open() }
        await app.navigator.idle()
        #expect(app.tree == "[/cart] | [/sign-in]")
        #expect(app.navigator.pending.map(\.url) == ["shop://secret"])
    }

    @Test func contentFromAnInterceptorHasNoParentsToRebuild() async throws {
        let app = try await TestApp.started(showing: "/a")
        try app.router.intercept("/b") { _ in .finish("out of stock") }
        app.navigator.setLinkPolicy(.recommended)
        try await app.navigator.open("shop://b", source: .link)
        #expect(app.tree == "[/home > /a > ?]")
    }
}
