/// What a handler, an interceptor, a map or a listener is asked for.
public struct RouteRequest: Sendable {
    /// Options are large, and most requests have none.
    private final class Shown: Sendable {
        let options: Options

        init(_ options: Options) { self.options = options }
    }

    let content: RequestContent
    private var shown: Shown?
    private var guardValues: GuardValues?

    init(_ content: RequestContent) {
        self.content = content
    }

    /// The request behind content that was built by hand.
    package static var blank: RouteRequest {
        RouteRequest(RequestContent(MatchedLink(ParsedURL(""), source: .app), extras: Extras()))
    }

    /// The URL as it was given, without surrounding whitespace. After a redirect it is the new URL.
    ///
    /// A typed route that has no URL goes by the name of its type.
    public var url: String { content.link.url }

    /// Who asks.
    public var source: Source { content.source }

    /// The values that code sent beside the URL.
    public var extras: Extras { content.extras }

    /// The decoded route, if the URL leads to a typed one.
    public var route: (any Route)? { content.route }

    /// How a navigator is going to show the screen: the options of the redirects, the call, the route and the link
    /// policy together. They are empty for any other request, as from `call` or `make`, or for a tab or a parent.
    public var options: Options { shown?.options ?? Options() }

    /// The decoded value of a pattern's parameter. The query's pairs do not stand in for one.
    ///
    /// A typed route answers with its fields, so that `007` reads as the `7` that its handler gets. An interceptor
    /// reads the handler's value for every name that the route has, and its own pattern's for the others.
    public subscript(name: String) -> String? {
        guardPattern(naming: name) == nil ? content[name] : guardValues?[name]
    }

    /// Every value that the subscript knows, by name.
    public var parameters: [String: String] {
        let names = content.values.map(\.name) + (guardValues?.pattern?.names ?? [])
        return names.filter { !$0.isUnnamed }.reduce(into: [:]) { $0[$1] = self[$1] }
    }

    /// The URL's query.
    public var query: URLQuery { content.link.query }

    /// The URL's decoded fragment.
    public var fragment: String? { content.isValue ? nil : content.link.fragment }

    /// The query as it was typed, without its `?`. A hash route has the fragment's query, then the one before the `#`.
    public var rawQuery: String? { content.link.rawQuery }

    /// The fragment as it was typed, without its `#`. A hash route has none.
    public var rawFragment: String? { content.link.rawFragment }

    /// Reads what the subscript gives, or else a key of the query, as a typed route's field of this type would be read.
    ///
    /// - Throws: `badParameter` if the value is missing or does not fit.
    public func value<Value: Decodable>(_ name: String, as type: Value.Type = Value.self) throws(RoutingError) -> Value
    {
        try link(for: name).value(name, as: type)
    }

    /// Reads a value that the URL may leave out, as an optional field would be read.
    ///
    /// - Throws: `badParameter` if the value does not fit.
    public func value<Value: Decodable>(_ name: String, as type: Value?.Type = Value?.self) throws(RoutingError)
        -> Value?
    {
        try link(for: name).value(name, as: type)
    }

    /// A parameter's text as it stood in the URL, with its percent escapes.
    ///
    /// For a name that only an interceptor's pattern has, the value is escaped afresh.
    public func raw(_ name: String) -> String? {
        guard guardPattern(naming: name) != nil else { return content.link.raw(name) }
        return self[name].map { PercentCoding.encode($0, keeping: "/") }
    }

    /// The interceptor's pattern, if that has the name and the route does not.
    private func guardPattern(naming name: String) -> PreparedPattern? {
        guard let pattern = guardValues?.pattern, pattern.names.contains(name), !content.answers(for: name) else {
            return nil
        }
        return pattern.prepared
    }

    /// The link to read a name from. The URL's own query must not stand in for a value that the subscript knows better.
    private func link(for name: String) -> MatchedLink {
        var pattern = guardPattern(naming: name)
        // A guard that only names the query's key reads the query, which may hold a list.
        if pattern?.structure.conditions.contains(where: { $0.key == name && $0.value?.asParameter?.name == name })
            == true
        {
            pattern = nil
        }
        guard let pattern = pattern ?? (content.decides(name) ? content.patterns.first : nil) else {
            return content.link
        }
        return content.link.holding(self[name].map { [RouteParameter(name: name, value: $0)] } ?? [], of: pattern)
    }

    /// The URL as patterns see it.
    var text: String { content.link.parsed.text }

    /// The type of the route, and those of the routes that are nested in it.
    var routeTypes: [any Route.Type] {
        if let routeCase = content.definition?.routeCase, routeCase.hasPattern { return routeCase.levels.map(\.type) }
        return (route.map { [$0] + (content.fields?.nested ?? []) } ?? []).map { type(of: $0) }
    }

    func with(_ options: Options?) -> RouteRequest {
        var request = self
        request.shown = options.map(Shown.init)
        return request
    }

    func with(_ guardValues: GuardValues?) -> RouteRequest {
        var request = self
        request.guardValues = guardValues
        return request
    }

    /// The route, or the one nested in it, for code that was registered under its type.
    package func decodedRoute<R: Route>() throws(RoutingError) -> R {
        let lent = guardValues?.route
        if let whole = lent ?? content.route, case let route as R = whole { return route }
        for case let route as R in (lent.flatMap { try? RouteValues($0) } ?? content.fields)?.nested ?? [] {
            return route
        }
        throw RoutingError(.wrongType, "\(url.quotedURL) is not a \(R.self)")
    }
}
