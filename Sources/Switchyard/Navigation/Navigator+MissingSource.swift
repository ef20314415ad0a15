// Without these, the compiler answers a URL that lacks its `source:` by saying that `String` is not a `Route`.
@available(*, unavailable, message: "say where the URL comes from, as in source: .app or source: .link")
extension Navigator {
    /// A URL needs its source.
    public func open(_ url: some CustomStringConvertible, extras: Extras = Extras(), options: Options = Options())
        async throws(RoutingError) -> AnyScreen
    { fatalError() }

    /// A URL needs its source.
    public func ask<Output>(
        _ url: some CustomStringConvertible, as type: Output.Type = Any.self, extras: Extras = Extras(),
        options: Options = Options()
    ) async throws(RoutingError) -> Output? { fatalError() }

    /// A URL needs its source.
    public nonisolated func go(
        _ url: some CustomStringConvertible, extras: Extras = Extras(), options: Options = Options()
    ) { fatalError() }

    /// A URL needs its source.
    public func select(_ url: some CustomStringConvertible, animated: Bool = true) async throws(RoutingError) {
        fatalError()
    }

    /// A URL needs its source.
    public func reset(to url: some CustomStringConvertible, tabs: [String] = []) async throws(RoutingError) {
        fatalError()
    }

    /// A URL needs its source.
    public func start(in url: some CustomStringConvertible, tabs: [String] = []) async throws(RoutingError) {
        fatalError()
    }

    /// A URL needs its source.
    public func start(tabs: [some CustomStringConvertible]) async throws(RoutingError) { fatalError() }
}
