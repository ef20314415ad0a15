import Switchyard
import Testing

/// The examples of services and events in docs/modules.md.
@MainActor
struct ServicesManualTests {
    @Test("A service gets the services that it needs, and a later provider takes over until it is removed")
    func services() throws {
        let router = Router()
        router.provide(Analytics.self) { LiveAnalytics() }
        router.provide(Checkout.self, lifetime: .fresh) { router in
            try Checkout(analytics: router.service(Analytics.self))
        }
        let checkout = try router.service(Checkout.self)
        #expect(checkout.analytics is LiveAnalytics)
        #expect(try router.service(Checkout.self) !== checkout)
        #expect(try router.service(Analytics.self) === checkout.analytics)
        do {
            let replacement = router.provide(Analytics.self) { SilentAnalytics() }
            defer { replacement.remove() }
            #expect(try router.service(Checkout.self).analytics is SilentAnalytics)
        }
        #expect(try router.service(Analytics.self) is LiveAnalytics)
    }

    @Test("An injectable object gets its services when the router builds it, or when it is handed to the router")
    func injection() throws {
        let router = Router()
        router.provide(Analytics.self) { LiveAnalytics() }
        router.provide(Basket.self) { Basket() }
        #expect(try router.service(Basket.self).analytics is LiveAnalytics)
        let madeElsewhere = Basket()
        try router.inject(madeElsewhere)
        #expect(madeElsewhere.analytics is LiveAnalytics)
    }

    @Test("A closure and a stream both hear an event")
    func events() async throws {
        let router = Router()
        var log: [String] = []
        try router.on("/cart/added/{sku}") { event in log.append("added \(event["sku"] ?? "")") }
        let changes = try router.events("/cart/{*change}")  // an AsyncStream
        try router.emit("/cart/added/A7", source: .app)
        #expect(log == ["added A7"])
        var iterator = changes.makeAsyncIterator()
        #expect(await iterator.next()?["change"] == "added/A7")
    }

    final class Basket: Injectable {
        var analytics: (any Analytics)?

        func injectServices(from router: Router) throws {
            analytics = try router.service(Analytics.self)
        }
    }

    // What the examples take for granted.

    protocol Analytics: AnyObject {}

    final class LiveAnalytics: Analytics {}

    final class SilentAnalytics: Analytics {}

    final class Checkout {
        let analytics: any Analytics
        init(analytics: any Analytics) { self.analytics = analytics }
    }
}
