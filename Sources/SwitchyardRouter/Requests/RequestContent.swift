/// What is the same in every copy of a request: the link or the typed value, and the values that the handler gets.
final class RequestContent: @unchecked Sendable {
    // It is `Sendable` because it never changes, and a route's fields are as `Sendable` as the route.

    let source: Source
    let extras: Extras
    let route: (any Route)?
    /// The patterns of the route that takes the request. Nil if none does.
    let definition: RouteDefinition?
    let forgiven: [(name: String, reason: String)]
    /// Nil for a typed value, whose URL is written only if somebody reads it.
    let given: MatchedLink?
    private let value: (fields: RouteValues, url: RouteDefinition?, written: Lazy<MatchedLink>)?
    private let encoded: Lazy<RouteValues>?

    /// A link as it stands, with no typed route.
    convenience init(_ link: MatchedLink, extras: Extras) {
        self.init(link, extras: extras, route: nil, forgiven: [])
    }

    /// A link that has matched a route or a listener, with its values checked and its typed route decoded.
    @inline(__always)
    convenience init(decoding link: consuming MatchedLink, extras: Extras, isTrusted: Bool = true) throws(RoutingError)
    {
        try link.checkPathValues(isTrusted: isTrusted)
        guard let routeCase = link.definition?.routeCase else {
            self.init(link, extras: extras, route: nil, forgiven: [])
            return
        }
        let decoder = RouteDecoder(routeCase, link: copy link)
        self.init(link, extras: extras, route: try decoder.decode(), forgiven: decoder.forgiven)
    }

    @inline(__always)
    private init(
        _ link: consuming MatchedLink, extras: Extras, route: (any Route)?, forgiven: [(name: String, reason: String)]
    ) {
        source = link.source
        self.extras = extras
        self.route = route
        definition = link.definition
        self.forgiven = forgiven
        given = .some(consume link)
        value = nil
        encoded = route == nil ? nil : Lazy()
    }

    init(_ placed: PlacedRoute, takenBy definition: RouteDefinition?, source: Source, extras: Extras) {
        self.source = source
        self.extras = extras
        route = placed.route
        self.definition = definition
        forgiven = []
        given = nil
        value = (placed.values, placed.url, Lazy())
        encoded = nil
    }

    var isValue: Bool { value != nil }

    /// A typed value's link has a match only if one of its patterns can hold it.
    var link: MatchedLink {
        given ?? value?.written.value(write) ?? write()
    }

    /// The patterns that stand for the request: the route's, and for a typed value those that its URL goes by.
    var patterns: [PreparedPattern] {
        guard let url = value?.url, url !== definition else { return definition?.patterns ?? [] }
        return (definition?.patterns ?? []) + url.patterns
    }

    /// A typed route's values as text.
    var fields: RouteValues? {
        if let value { return value.fields }
        guard let route, let routeCase = definition?.routeCase else { return nil }
        return encoded?.value {
            (try? RouteValues(route)) ?? RouteValues(fields: RouteDecoder.fields(of: routeCase, in: link))
        }
    }

    /// What the handler gets, with the unnamed parameters. A name's first entry counts.
    var values: [RouteParameter] {
        let own = (fields?.all ?? []).compactMap { field in
            field.scalar.map { RouteParameter(name: field.name, value: $0) }
        }
        return isValue ? own : own + (link.match?.values ?? []).filter { !forgives($0.name) }
    }

    subscript(name: String) -> String? {
        fields?[name]?.scalar ?? (forgives(name) ? nil : given?[name])
    }

    func forgives(_ name: String) -> Bool { forgiven.contains { $0.name == name } }

    /// Whether the route has this name, so that a guard must read the handler's value for it, even if that is nil.
    ///
    /// A list is the exception, because it has no one text.
    func answers(for name: String) -> Bool {
        guard given?[name] == nil else { return true }
        guard let routeCase = definition?.routeCase else { return false }
        guard routeCase.hasPattern else { return fields?[name]?.scalar != nil }
        return routeCase.hasField(name) && fields?[name]?.texts.count ?? 0 <= 1
    }

    /// Whether the subscript's answer for a name is final, so that the query cannot give a value that guards never saw.
    func decides(_ name: String) -> Bool {
        guard route == nil else { return fields?[name]?.scalar != nil || forgives(name) }
        return given?[name] == nil && definition?.hasParameter(name) == true
    }

    private func write() -> MatchedLink {
        let values = value?.fields ?? RouteValues()
        var match: PatternMatch?
        _ = try? value?.url?.url(with: values) { url, pattern in
            let names = pattern.source.parameterNames
            let own = self.values.filter { names.contains($0.name) }
            match = PatternMatch(pattern: pattern, url: url, values: own)
            return url
        }
        if let match { return MatchedLink(ParsedURL(match.match.url), source: source).matched(match) }
        let name = ((route.map { ["\(type(of: $0))"] } ?? []) + values.cases).joined(separator: ".")
        return MatchedLink(ParsedURL(name.appendingQuery(values.pairs)), source: source)
    }
}

extension RouteValues {
    var pairs: [RouteParameter] {
        all.flatMap { field in field.texts.map { RouteParameter(name: field.name, value: $0) } }
    }
}
