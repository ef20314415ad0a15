/// What to do when a new route has the pattern and priority, or the name, of one that is already there.
public struct ConflictPolicy: Hashable, Sendable {
    private let code: Int

    /// Throw `conflict`, naming both routes.
    public static let fail: ConflictPolicy = ConflictPolicy(code: 0)
    /// Keep the old route, and return a registration that is not active.
    public static let keep: ConflictPolicy = ConflictPolicy(code: 1)
    /// Remove the old route, aliases included. The new one takes its name if it has none.
    public static let replace: ConflictPolicy = ConflictPolicy(code: 2)
}

/// The active routes, indexed by pattern, by name and by type.
@MainActor
final class RouteCatalog {
    /// Only one route that cannot decline may hold a claim, because a second would never run.
    private struct Claim: Hashable {
        let shape: PatternShape
        let priority: Int
    }

    /// The patterns under which a type is, or has been, registered.
    struct TypeHome {
        let definition: RouteDefinition
        let priority: Int
    }

    let resolver: LiveResolver<Endpoint>
    private let ignoresCase: Bool
    private var claims: [Claim: Endpoint] = [:]
    private var byName: [String: ActiveSet<Endpoint>] = [:]
    private var mayDecline: ActiveSet<Endpoint> = [:]
    private var byURLTest: ActiveSet<Endpoint> = [:]
    /// Every request asks this, and reading a flag is quicker than asking the set.
    private var hasURLTests: Bool = false
    private var byCase: [RouteCase.ID: ActiveSet<Endpoint>] = [:]
    private var byNestedType: [ObjectIdentifier: ActiveSet<Endpoint>] = [:]
    /// How many routes have each priority.
    private var priorities: [Int: Int] = [:]
    /// Entries stay after their routes are removed, so that a type's guards also hold for whatever has replaced it.
    private var homes: [ObjectIdentifier: [[Claim]: TypeHome]] = [:]
    private var declared: [ObjectIdentifier: [RouteDefinition]] = [:]

    init(_ compiler: PatternCompiler) {
        ignoresCase = compiler.reader.ignoresCase
        resolver = LiveResolver(compiler) { route, id in
            route.patterns.map { Resolver.Entry(id: id, pattern: $0, priority: route.terms.priority, rank: route.rank) }
        }
    }

    // MARK: Changing

    func add(_ new: Endpoint, to registry: Registry, onConflict policy: ConflictPolicy, inPlaceOf old: Endpoint? = nil)
        throws(RoutingError) -> Registration
    {
        guard new.name != "" else { throw RoutingError(.invalidRegistration, "the name of \(new.label) is empty") }
        var endpoint = new
        let conflicts = conflicts(with: new, isReplacing: policy == .replace)
        if let (rival, shared) = conflicts.first {
            if policy == .keep { return .inert }
            guard policy == .replace else {
                let cure = "change one of them, or pass onConflict:"
                throw RoutingError(.conflict, "\(new.label) shares \(shared) with \(rival.label); \(cure)")
            }
            for conflict in conflicts { registry.remove(conflict.rival) }
            if new.name == nil, let name = rival.name, byName[name] == nil {
                endpoint = Endpoint(
                    new.definition, new.terms, name: name, at: new.location, handler: new.handler, scope: new.scope)
            }
        }
        let shadowed = new.mayDecline ? claims(of: new).compactMap { claims[$0] } : []
        endpoint.place(inPlaceOf: old, aheadOf: shadowed)
        return registry.add(endpoint)
    }

    func update(_ endpoint: Endpoint) {
        resolver.update(endpoint)
        let count = (priorities[endpoint.terms.priority] ?? 0) + (endpoint.isActive ? 1 : -1)
        priorities[endpoint.terms.priority] = count == 0 ? nil : count
        if endpoint.terms.urlTest != nil { byURLTest.update(endpoint) }
        hasURLTests = !byURLTest.isEmpty
        if endpoint.mayDecline {
            mayDecline.update(endpoint)
        } else {
            for claim in claims(of: endpoint) { claims.update(claim, to: endpoint.isActive ? endpoint : nil) }
        }
        if let name = endpoint.name { byName.update(name, with: endpoint) }
        guard let routeCase = endpoint.definition.routeCase else { return }
        byCase.update(routeCase.id, with: endpoint)
        for level in routeCase.levels.dropFirst() { byNestedType.update(ObjectIdentifier(level.type), with: endpoint) }
        for level in routeCase.levels where routeCase.hasPattern {
            let home = TypeHome(definition: endpoint.definition, priority: endpoint.terms.priority)
            homes[ObjectIdentifier(level.type), default: [:]][Array(claims(of: endpoint))] = home
        }
    }

    /// The routes that `endpoint` cannot stand beside, each with what the two share.
    private func conflicts(with endpoint: Endpoint, isReplacing: Bool) -> [(rival: Endpoint, shared: String)] {
        var found: [(rival: Endpoint, shared: String)] = []
        for pattern in endpoint.patterns where !endpoint.mayDecline {
            guard let rival = claims[Claim(shape: pattern.shape, priority: endpoint.terms.priority)] else { continue }
            found.append((rival, "the pattern \(pattern.source)"))
        }
        if let name = endpoint.name {
            // Several handlers of one type share its name.
            for rival in endpoints(named: name) where rival.typeID == nil || rival.typeID != endpoint.typeID {
                found.append((rival, "the name \(name.quoted)"))
            }
        }
        // A set that replaces another takes over its cases without a pattern too.
        if isReplacing, endpoint.takesOnlyValues, !endpoint.mayDecline, let id = endpoint.definition.routeCase?.id {
            let rivals = endpoints(of: id).filter { !$0.mayDecline && $0.terms.priority == endpoint.terms.priority }
            found += rivals.map { ($0, "a case") }
        }
        return found
    }

    private func claims(of endpoint: Endpoint) -> some Sequence<Claim> {
        let priority = endpoint.terms.priority
        return endpoint.patterns.lazy.map { Claim(shape: $0.shape, priority: priority) }
    }

    // MARK: Finding

    /// The routes that `Router.routes` lists. In a tie, the earlier one wins.
    var listed: [Endpoint] { resolver.active.filter { !$0.takesOnlyValues }.sorted { $0.rank < $1.rank } }

    /// The routes without a pattern, in the order in which they are asked.
    var endpointsWithURLTests: [Endpoint] { hasURLTests ? bestFirst(byURLTest.values) : [] }

    func hasRoute(above priority: Int) -> Bool { priorities.keys.contains { $0 > priority } }

    func endpoints(named name: String) -> [Endpoint] { byName[name].map { bestFirst($0.values) } ?? [] }

    func endpoints(with shape: PatternShape) -> [Endpoint] {
        let holders = priorities.keys.compactMap { claims[Claim(shape: shape, priority: $0)] }
        let others = mayDecline.values.filter { $0.patterns.contains { $0.shape == shape } }
        return bestFirst(holders + others)
    }

    func endpoints(of id: RouteCase.ID) -> [Endpoint] { byCase[id].map { bestFirst($0.values) } ?? [] }

    func hasHandler(for routeCase: RouteCase) -> Bool {
        byCase[routeCase.id] != nil || byNestedType[ObjectIdentifier(routeCase.type)] != nil
    }

    /// A value with its handlers, best first. One that is registered only as part of a set is put into that set's case.
    func place(_ route: any Route) throws(RoutingError) -> PlacedRoute {
        let values = try RouteValues(route)
        let type = type(of: route)
        var own = endpoints(of: RouteCase.ID(type, cases: values.cases))
        for count in values.cases.indices.reversed() where own.isEmpty {
            own = endpoints(of: RouteCase.ID(type, cases: Array(values.cases.prefix(count))))
        }
        if own.isEmpty, let outers = byNestedType[ObjectIdentifier(type)] {
            let enclosed = bestFirst(outers.values).lazy.compactMap { $0.definition.routeCase?.enclosing(route) }.first
            if let enclosed { return try place(enclosed) }
        }
        if let first = own.first {
            return PlacedRoute(
                route: route, values: values, endpoints: own, url: first.takesOnlyValues ? nil : first.definition)
        }
        return PlacedRoute(route: route, values: values, endpoints: [], url: try declaredDefinition(of: route, values))
    }

    /// A type's cases, with their patterns as it declares them.
    func declaredDefinitions(of type: any Route.Type) throws(RoutingError) -> [RouteDefinition] {
        if let known = declared[ObjectIdentifier(type)] { return known }
        let definitions = try RouteDefinition.all(of: type, ignoringCase: ignoresCase)
        declared[ObjectIdentifier(type)] = definitions
        return definitions
    }

    func declaredDefinition(of route: any Route, _ values: RouteValues) throws(RoutingError) -> RouteDefinition? {
        try declaredDefinitions(of: type(of: route)).first { $0.routeCase?.id.cases == values.cases }
    }

    /// Where a type's URLs are: where it has been registered, or else where it says.
    func homes(of type: any Route.Type) -> [TypeHome] {
        let known = homes[ObjectIdentifier(type)].map { Array($0.values) }
        let all = known ?? ((try? declaredDefinitions(of: type)) ?? []).map { TypeHome(definition: $0, priority: 0) }
        return all.sorted { $0.definition.patterns[0].source.text < $1.definition.patterns[0].source.text }
    }

    private func bestFirst(_ routes: some Collection<Endpoint>) -> [Endpoint] {
        routes.count == 1
            ? Array(routes) : routes.sorted { ($1.terms.priority, $0.rank) < ($0.terms.priority, $1.rank) }
    }
}

/// A typed value, taken apart, with the routes that were registered for its case.
struct PlacedRoute {
    let route: any Route
    let values: RouteValues
    /// Best first.
    let endpoints: [Endpoint]
    /// The patterns that its URL is written with. Nil for a case that has none.
    let url: RouteDefinition?
}
