/// The arguments of a call that names a destination.
@MainActor
struct Order {
    let verb: Request.Verb
    let target: Destination
    let source: Source
    var extras: Extras = Extras()
    var options: Options = Options()
    /// Gets the request and the content, new or reused, just before that appears.
    var prepare: (@MainActor (RouteRequest, Any) -> Void)?
    /// Gets the request, a new screen and the content that would be reused, and may give other content.
    var choose: (@MainActor (RouteRequest, ScreenState, Any?) async throws -> Any?)?

    fileprivate func passage(in router: Router) -> Passage {
        Passage(target, source: source, extras: extras, in: router)
    }
}

extension Request {
    /// Resolves an order, to name its request and to compare it with others. The journey goes on along the same
    /// passage, so the URL is read once.
    convenience init(_ order: Order, in router: Router) {
        let passage = order.passage(in: router)
        let found = try? passage.locate()
        var name = order.target.label
        var identity: AnyHashable? = name
        if let route = order.target.typedRoute {
            // A value that is redirected is told from others by its own URL, and not by where it leads.
            let own = found?.request.route.map { type(of: $0) == type(of: route) } == true ? found : nil
            let url = own.map(\.canonicalURL) ?? (try? router.url(for: route))
            name = url ?? name
            identity = own.map { AnyHashable($0.key) } ?? url.map { AnyHashable($0) }
        }
        // Each of the app's calls to an action counts. A link may be delivered twice, and must run once.
        let mayBeAction = order.verb == .go && order.source == .app && found?.kind != .screen
        let isPlain = order.extras.isEmpty && order.prepare == nil && order.choose == nil
        if !isPlain || mayBeAction || order.verb == .select { identity = nil }
        let key = identity.map { Key(verb: order.verb, target: $0, source: order.source, options: order.options) }
        self.init(order.verb, name, source: order.source, key: key, hasRoute: found != nil) { journey in
            // While it waited for `start` or `reset`, a `when:` test may have changed its answer.
            try await journey.follow(order, along: journey.request.wasHeld ? order.passage(in: router) : passage)
        }
    }

    /// A request that is only a transition.
    convenience init(_ verb: Verb, _ name: String, _ transition: Transition) {
        self.init(verb, name) { _ = try await $0.carryOut(transition) }
    }
}

extension Router {
    func trace(
        _ kind: TraceEvent.Kind, _ request: Request, detail: @autoclosure () -> String = "", error: RoutingError? = nil
    ) {
        trace(kind, url: request.summary.url, source: request.summary.source, detail: detail(), error: error)
    }
}
