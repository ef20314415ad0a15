/// A guarded route type whose values may reach a route that was not registered for it.
///
/// That happens when another route has taken over the type's URLs, by replacing it or by priority, and when a type
/// that is nested in it has been registered by itself. The type's guards hold in both cases.
@MainActor
struct BorrowedType {
    /// One of the type's patterns that the route may have taken URLs from.
    private struct Taken {
        let pattern: GuardPattern
        let definition: RouteDefinition
        /// Whether the route would win those URLs on its pattern alone.
        let isOutranked: Bool
    }

    private var taken: [Taken] = []
    /// The type's cases in which the route's own type is nested.
    private var enclosing: [RouteCase] = []

    /// Nil if no request to this route can stand for a value of the type.
    init?(_ type: any Route.Type, at resolution: Resolution) {
        // A map or a redirect leads on to a route that has its own guards.
        guard let endpoint = resolution.endpoint, endpoint.kind == .screen || endpoint.kind == .action else {
            return nil
        }
        let router = resolution.router
        let origins = router.reader.origins
        let own = endpoint.definition.patterns.map { pattern in
            (pattern.structure, Spelling.all(for: [pattern], isAnywhere: endpoint.terms.urlTest != nil, under: origins))
        }
        for home in router.registry.routes.homes(of: type) {
            guard let routeCase = home.definition.routeCase else { continue }
            if routeCase.type == type,
                routeCase.levels.contains(where: { ObjectIdentifier($0.type) == endpoint.typeID })
            {
                enclosing.append(routeCase)
            }
            for pattern in home.definition.patterns {
                let rivals = own.filter { pattern.mayMatch($1, under: origins) }.map(\.0)
                guard !rivals.isEmpty else { continue }
                // A more specific route of no higher priority has URLs of its own, as `/user/new` has beside `/user/{id}`.
                let isOutranked = rivals.allSatisfy {
                    $0.specificity < pattern.structure.specificity && pattern.structure.counterparts(in: $0) == nil
                }
                guard !isOutranked || endpoint.terms.priority > home.priority else { continue }
                taken.append(
                    Taken(
                        pattern: GuardPattern(pattern, for: resolution.request.content.patterns),
                        definition: home.definition, isOutranked: isOutranked))
            }
        }
        guard !taken.isEmpty || !enclosing.isEmpty else { return nil }
    }

    /// The values of the type that a request stands for.
    ///
    /// It throws if the request is at one of the type's URLs but makes no value, because then no guard could judge it.
    func values(in content: RequestContent, _ comparison: GuardComparison) throws(RoutingError) -> [any Route] {
        var failure: RoutingError?
        for candidate in taken where try comparison.applies(candidate.pattern) {
            guard let routeCase = candidate.definition.routeCase else { continue }
            var routes: [any Route] = []
            for reading in Set(try comparison.readings(of: candidate.pattern)) {
                let match = PatternMatch(pattern: candidate.pattern.prepared, url: "", values: reading)
                // A bad optional value must not be a way round the guard.
                let link = MatchedLink(content.link.parsed, source: content.source, options: .forgivingOptionals)
                let decoder = RouteDecoder(routeCase, link: link.matched(match))
                do {
                    routes.append(try decoder.decode())
                } catch {
                    let isOtherURL = candidate.isOutranked || decoder.failedField.map { reading[$0] != nil } == true
                    if !isOtherURL { failure = failure ?? error }
                }
            }
            if !routes.isEmpty { return routes }
        }
        if let route = content.route, let outer = enclosing.lazy.compactMap({ $0.enclosing(route) }).first {
            return [outer]
        }
        if let failure { throw failure }
        return []
    }
}

extension PatternStructure {
    /// The smaller one wins among routes of equal priority.
    fileprivate var specificity: Precedence { Precedence(variants[0], priority: 0, hasMethod: false) }
}
