import Switchyard
import Testing

@testable import PluginSamples

@MainActor @Suite struct GeneratedListTests {
    @Test("A screen whose URL is declared in its own file opens, though no list names it (H1)")
    func screenIsFound() async throws {
        let router = Router(origins: ["app:"])
        try router.register(RouteModules.all)

        let host = MemoryHost()
        let navigator = Navigator(router: router, host: host)
        try await navigator.start(tabs: [Start()])
        navigator.receive("app://user/7", source: .link)
        await navigator.idle()
        #expect(host.topContent as? String == "The profile of user 7")
    }

    @Test("One call registers every module's private routes, and none exists before it (R11)")
    func oneCall() throws {
        let router = Router()
        let modules = RouteModules.all
        #expect(!modules.isEmpty && router.routes.isEmpty)
        try registerFeatures(with: router)
        for url in ["/user/7", "/sign-in", "/cart"] {
            #expect(router.canOpen(url, source: .app), "\(url)")
        }
    }

    @Test func theCompiledListHoldsEveryFormOfModuleInOrder() {
        let own = [
            "CartModule", "ProfileModule", "Shapes.Actor", "Shapes.Enum", "Shapes.Extended", "Shapes.Isolated",
            "Shapes.Present", "Shapes.default", "StartModule",
        ]
        let features = ["Account", "Cart"].map { "Shop\($0).\($0)Module" }
        #expect(
            RouteModules.all.map { String(reflecting: type(of: $0)) } == features
                + own.map { "PluginSamples.\($0)" })
    }

    @Test func anIgnoredModuleCanBeRegisteredByHand() async throws {
        let router = Router()
        try router.register(RouteModules.all + [PaymentModule(key: "test")])
        #expect(try await router.call("/pay", source: .app, as: String.self) == "paid with test")
    }
}
