// The ways in: `open`, `ask`, `go` and `receive`.
extension Navigator {
    /// Shows a route's screen, and returns when the transition has ended.
    ///
    /// `prepare` gets the content, new or reused, just before it appears; it is skipped if a redirect leads to
    /// another route. Cancelling the task before the transition cancels the request; afterwards, only the wait.
    @discardableResult
    public func open<R: Route>(
        _ route: R, extras: Extras = Extras(), options: Options = Options(),
        prepare: (@MainActor (R.Content) -> Void)? = nil
    ) async throws(RoutingError) -> AnyScreen {
        var order = Order(verb: .open, target: Destination(route), source: .app, extras: extras, options: options)
        if let prepare {
            order.prepare = { request, content in
                let route: R? = try? request.decodedRoute()
                if route != nil, let content = content as? R.Content { prepare(content) }
            }
        }
        return try await open(Request(order, in: router))
    }

    /// Shows a URL's screen, as the form with a route does.
    @discardableResult
    public func open(
        _ url: some URLRepresentable, source: Source, extras: Extras = Extras(), options: Options = Options(),
        prepare: (@MainActor (Any) -> Void)? = nil
    ) async throws(RoutingError) -> AnyScreen {
        var order = Order(verb: .open, target: Destination(url), source: source, extras: extras, options: options)
        if let prepare { order.prepare = { prepare($1) } }
        return try await open(Request(order, in: router))
    }

    /// Shows a route's screen, with content that the caller chooses for this one request.
    ///
    /// Once the guards agree, `choose` gets the route, a handle for a new screen, and the content that the options
    /// would reuse, if any. It returns new content to show, that reusable object, or nil to go on as usual. It is
    /// skipped if a guard redirects the request.
    @discardableResult
    public func open<R: Route>(
        _ route: R, extras: Extras = Extras(), options: Options = Options(),
        choose: @escaping @MainActor (R, Screen<R>, _ reusable: R.Content?) async throws -> R.Content?
    ) async throws(RoutingError) -> AnyScreen {
        var order = Order(verb: .open, target: Destination(route), source: .app, extras: extras, options: options)
        order.choose = { request, state, reusable in
            guard let route: R = try? request.decodedRoute() else { return nil }
            return try await choose(route, Screen(state), reusable.flatMap { $0 as? R.Content }).map { $0 as Any }
        }
        return try await open(Request(order, in: router))
    }

    /// Shows a URL's screen, with content that the caller chooses for this one request, as the form with a route does.
    @discardableResult
    public func open(
        _ url: some URLRepresentable, source: Source, extras: Extras = Extras(), options: Options = Options(),
        choose: @escaping @MainActor (RouteRequest, Screen<RouteRequest>, _ reusable: Any?) async throws -> Any?
    ) async throws(RoutingError) -> AnyScreen {
        var order = Order(verb: .open, target: Destination(url), source: source, extras: extras, options: options)
        order.choose = { try await choose($0, Screen($1), $2) }
        return try await open(Request(order, in: router))
    }

    /// Shows content that was built by hand or by `Router.make`. An object that is open already comes to the top.
    @discardableResult
    public func open(content: Any, options: Options = Options()) async throws(RoutingError) -> AnyScreen {
        try await open(Request(.open, "content") { try await $0.open(content, options) })
    }

    /// Shows a route's screen, and returns when it has left: with its result, or nil if it did not finish.
    ///
    /// A result goes to one caller. Any other that asks for the same screen meanwhile, as after a double tap, gets nil.
    public consuming func ask<R: Route>(
        _ route: R, extras: Extras = Extras(), options: Options = Options()
    ) async throws(RoutingError) -> R.Output? {
        // A screen may ask for as long as the user likes, which must not keep the navigator of a closed window alive.
        let parts = self.parts
        _ = consume self
        return try await parts.ask(Destination(route), source: .app, extras: extras, options: options)
    }

    /// Shows a URL's screen and returns its result, as the form with a route does.
    public consuming func ask<Output: Sendable>(
        _ url: some URLRepresentable, source: Source, as type: Output.Type, extras: Extras = Extras(),
        options: Options = Options()
    ) async throws(RoutingError) -> Output? {
        let parts = self.parts
        _ = consume self
        return try await parts.ask(Destination(url), source: source, extras: extras, options: options)
    }

    /// Shows a route's screen, or runs its action, without waiting. Failures go to `Router.onTrace` or the log.
    ///
    /// It may be called from any thread. Requests begin in the order of the calls, and keep that order unless a
    /// guard or a builder suspends.
    public nonisolated func go(_ route: some Route, extras: Extras = Extras(), options: Options = Options()) {
        go(to: Destination(route), source: .app, extras: extras, options: options)
    }

    /// Shows a URL's screen, or runs its action, without waiting, as the form with a route does.
    public nonisolated func go(
        _ url: some URLRepresentable, source: Source, extras: Extras = Extras(), options: Options = Options()
    ) {
        go(to: Destination(url), source: source, extras: extras, options: options)
    }

    /// Takes a URL from the system: a launch URL, an opened URL, a universal link or a notification's.
    ///
    /// It may come before `start`, and twice. The result says whether a route is known to take it; the request is
    /// made either way, so that `Router.recover` gets its chance.
    @discardableResult
    public func receive(_ url: some URLRepresentable, source: Source) -> Bool {
        parts.inbox.drain()
        let request = Request(Order(verb: .go, target: Destination(url), source: source), in: router)
        parts.requests.submit(request)
        return request.hasRoute
    }

    private nonisolated func go(to destination: Destination, source: Source, extras: Extras, options: Options) {
        parts.inbox.post { [parts] in
            let order = Order(verb: .go, target: destination, source: source, extras: extras, options: options)
            parts.requests.submit(Request(order, in: parts.router))
        }
    }

    private func open(_ request: Request) async throws(RoutingError) -> AnyScreen {
        let outputs = AsyncStream<any Sendable>.makeStream()
        let caller = parts.requests.enter(request, outputs: outputs.continuation)
        guard let record = try await parts.requests.wait(for: caller) else {
            throw RoutingError(.cannotShow, "the request showed no screen")
        }
        return AnyScreen(record, outputs: outputs.stream)
    }
}

extension NavigatorParts {
    fileprivate func ask<Output>(_ destination: Destination, source: Source, extras: Extras, options: Options)
        async throws(RoutingError) -> Output?
    {
        let order = Order(verb: .ask, target: destination, source: source, extras: extras, options: options)
        let request = Request(order, in: router)
        guard let result = try await requests.result(for: requests.enter(request)) else { return nil }
        guard let output = result as? Output else {
            let message = "the screen finished with \(type(of: result)), but \(Output.self) was asked for"
            let error = RoutingError(.wrongType, message, trail: [request.summary.url])
            router.trace(.failed, request, error: error)
            throw error
        }
        return .some(output)
    }
}
