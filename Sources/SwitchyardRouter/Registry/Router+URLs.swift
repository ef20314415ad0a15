// Writing URLs. Each is read back before it is handed out.
extension Router {
    /// The URL that leads to a route with exactly these values.
    ///
    /// It uses the first of the route's patterns that can hold them, and leaves out values that equal their default.
    /// With an origin, such as `https://shop.example` or `shop:`, it is a full link to share. Where hash routes are
    /// read, an origin that ends in `/#` gives one. The route's type need not be registered.
    ///
    /// - Throws: `badParameter` if no URL would come back as this route: a value breaks a constraint, another route or
    ///   a rewrite takes the URL, or the link would be refused. `notExposed` for a link to a route that links may not
    ///   open, and `notFound` for a case without a pattern.
    public func url(for route: some Route, origin: String? = nil) throws(RoutingError) -> String {
        let placed = try registry.routes.place(route)
        guard let definition = placed.url else { throw RoutingError(missingPatternFor: placed.route, placed.values) }
        let base = try origin.map { text throws(RoutingError) in try LinkBase(text, for: reader) }
        let source: Source = base == nil ? .app : .link
        let endpoint = placed.endpoints.first { source.reaches($0.terms.exposure) }
        if endpoint == nil, let hidden = placed.endpoints.first {
            throw RoutingError(.notExposed, "a link would not open \(hidden.label), which is not exposed to .links")
        }
        return try url(for: placed.route, placed.values, endpoint?.definition ?? definition, at: endpoint, under: base)
    }

    /// The URL of the route, or else the listener, with this name. Values that its pattern has no place for go in the
    /// query; a typed route takes only those that it has a field for.
    public func url(named name: String, with values: [String: String] = [:]) throws(RoutingError) -> String {
        guard let endpoint = registry.routes.endpoints(named: name).first else {
            guard let listener = registry.listeners.listener(named: name) else {
                throw RoutingError(.notFound, "no route or listener is named \(name.quoted)")
            }
            return try listener.value.definitions[0].url(with: RouteValues(values))
        }
        guard let pattern = endpoint.patterns.first else {
            throw RoutingError(.badParameter, "\(endpoint.label) has no pattern to write a URL from")
        }
        guard let routeCase = endpoint.definition.routeCase else {
            return try endpoint.definition.url(with: RouteValues(values)) { (url, _) throws(RoutingError) in
                _ = try readBack(url, at: endpoint, as: .app)
                return url
            }
        }
        let link = MatchedLink(ParsedURL(""), source: .app).holding(values.map(RouteParameter.init), of: pattern)
        let route = try RouteDecoder(routeCase, link: link).decode()
        return try url(for: route, RouteValues(route), endpoint.definition, at: endpoint, under: nil)
    }

    /// An event goes by its type's own patterns, and meets no route and no rewrite.
    func url(forEvent event: any Route) throws(RoutingError) -> String {
        let values = try RouteValues(event)
        guard let definition = try registry.routes.declaredDefinition(of: event, values) else {
            throw RoutingError(missingPatternFor: event, values)
        }
        return try definition.url(for: event, values, under: nil) { (url, pattern) throws(RoutingError) in
            try decode(read(url, as: .app), by: pattern, of: definition)
        }
    }

    /// The one URL, without a fragment, that all requests for the same thing share. Nil for a typed value that no URL
    /// leads back to.
    func canonicalURL(of content: RequestContent, at endpoint: Endpoint?) -> String? {
        var written: String? {
            guard let endpoint, !endpoint.takesOnlyValues, let route = content.route, let values = content.fields
            else { return nil }
            return try? url(for: route, values, endpoint.definition, at: endpoint, under: nil)
        }
        guard !content.isValue else { return written }
        let link = content.link
        let asGiven = link.parsed.withoutFragment
        if link.isVersion1, let routeCase = content.definition?.routeCase, endpoint?.mayDecline == true {
            // The URL as given would be read by other rules the next time.
            return written?.appendingQuery(link.query.filter { !routeCase.hasField($0.name) }) ?? asGiven
        }
        // A `when:` test may depend on anything in the URL.
        guard let endpoint, !endpoint.mayDecline else { return asGiven }
        return (content.route == nil ? urlOfFirstPattern(for: link, at: endpoint) : written) ?? asGiven
    }

    /// Nil if the first pattern cannot say all that the link says.
    private func urlOfFirstPattern(for link: MatchedLink, at endpoint: Endpoint) -> String? {
        let template = endpoint.definition.templates[0]
        let values = link.parameters
        let query = link.query
        let namesEverything = endpoint.patterns.map(\.structure).allSatisfy { pattern in
            let names = ((pattern.host ?? []) + pattern.segments.joined()).compactMap { $0.asParameter?.name }
            return (pattern.scheme == nil || pattern.host != nil) && !names.contains(where: \.isUnnamed)
        }
        guard namesEverything, values.keys.allSatisfy(template.pattern.source.parameterNames.contains),
            let base = try? template.filled(with: { values[$0] })
        else { return nil }
        let url = base.droppingBareKeys(template.bareKeys.filter { query[$0] != nil }).mergingQuery(query)
        do {
            _ = try readBack(url, at: endpoint, as: .app)
            return url
        } catch {
            return nil
        }
    }

    /// Without an endpoint, the URL has only to fit the patterns as the type declares them.
    private func url(
        for route: any Route, _ values: RouteValues, _ definition: RouteDefinition, at endpoint: Endpoint?,
        under base: LinkBase?
    ) throws(RoutingError) -> String {
        let source: Source = base == nil ? .app : .link
        return try definition.url(for: route, values, under: base) { (url, pattern) throws(RoutingError) in
            guard let endpoint else {
                return try decode(unrewritten(url, as: source, for: "\(type(of: route))"), by: pattern, of: definition)
            }
            guard let route = try readBack(url, at: endpoint, as: source) else {
                throw RoutingError(url, wouldLeadTo: "no value", notTo: endpoint.label)
            }
            return route
        }
    }

    private func read(_ url: String, as source: Source) -> MatchedLink {
        MatchedLink(reader.read(url), source: source, options: reader.options)
    }

    private func unrewritten(_ url: String, as source: Source, for label: @autoclosure () -> String)
        throws(RoutingError) -> MatchedLink
    {
        let link = read(url, as: source)
        if !source.isApp { try URLReader.checkAsOutsideURL(link.parsed) }
        guard try rewriting(link, extras: Extras()) == nil else {
            throw RoutingError(url, wouldLeadTo: "a rewrite", notTo: label())
        }
        return link
    }

    private func decode(_ link: MatchedLink, by pattern: PreparedPattern, of definition: RouteDefinition)
        throws(RoutingError) -> any Route
    {
        for reading in reader.origins.readings(of: link.parsed)
        where link.source.isApp || reading.demand.isMet(by: pattern.shape) {
            guard let found = pattern.source.match(reading.text), let routeCase = definition.routeCase else { continue }
            let match = PatternMatch(pattern: pattern, url: found.url, values: found.parameters)
            return try RouteDecoder(routeCase, link: link.matched(match, of: definition)).decode()
        }
        throw RoutingError(.badParameter, "\(link.url.quotedURL) does not match \(pattern.source)")
    }

    /// The typed route, if any, that a URL gives at the endpoint that it was written for, or at a map ahead of that.
    ///
    /// A route that takes it by priority or by a `when:` test does so on purpose, and is passed over. Any other that
    /// comes first is an error.
    private func readBack(_ url: String, at endpoint: Endpoint, as source: Source) throws(RoutingError) -> (any Route)?
    {
        let link = try unrewritten(url, as: source, for: endpoint.label)
        var taker: Endpoint?
        var route: (any Route)?
        try registry.routes.resolver.offer(link.parsed) { (other, _, match) throws(RoutingError) in
            let matched = link.matched(match, of: other.definition)
            if other === endpoint {
                route = try RequestContent(decoding: matched, extras: Extras()).route
            } else if !source.reaches(other.terms.exposure) {
                return false
            } else if other.isMap {
                route = try other.mapped(RouteRequest(RequestContent(matched, extras: Extras())))?.destination
                    .typedRoute
                if route == nil { return false }
            } else if other.terms.priority > endpoint.terms.priority || other.mayDecline {
                return false
            }
            taker = other
            return true
        }
        guard taker === endpoint || taker?.isMap == true && endpoint.typeID != nil else {
            throw RoutingError(url, wouldLeadTo: taker?.label ?? "no route", notTo: endpoint.label)
        }
        return route
    }
}
