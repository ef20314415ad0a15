/// The active interceptors of one kind, filed so that those which do not apply to a request cost it next to nothing.
@MainActor
final class InterceptorSet<Body> {
    typealias Item = Registered<Interceptor<Body>>

    private typealias Candidate = (item: Item, pattern: GuardPattern)

    /// What holds for all requests to one route.
    private final class Plan {
        var always: [Applying<Body>] = []
        /// Those whose patterns have to be compared with each request.
        var candidates: [Candidate] = []
        var borrowed: [(guards: [Item], type: BorrowedType)] = []
        /// Whether the route's first segment is a parameter, so that each request has to look for further candidates.
        var startsWithValue: Bool = false
    }

    /// Those without a pattern: by route type, by group, and under nil those for every request.
    private var attached: [ObjectIdentifier?: ActiveSet<Item>] = [:]
    private var types: [ObjectIdentifier: any Route.Type] = [:]
    /// Those with a pattern, by its first segment in lower case. Under nil are those that name a place or start with a
    /// parameter.
    private var patterned: [String?: ActiveSet<Item>] = [:]
    /// By the routes' places in the order of registration.
    private var plans: [Int: Plan] = [:]
    private var versionOfPlans: Int = 0

    /// It is stored because every request asks, and reading the dictionaries costs checks for exclusive access.
    private(set) var isEmpty: Bool = true

    func update(_ item: Item) {
        switch item.value.target {
        case .group:
            attached.update(item.scope.map(ObjectIdentifier.init), with: item)
        case .type(let type):
            attached.update(ObjectIdentifier(type), with: item)
            types[ObjectIdentifier(type)] = attached[ObjectIdentifier(type)] == nil ? nil : type
        case .pattern(let pattern):
            patterned.update(Self.key(of: pattern), with: item)
        }
        isEmpty = attached.isEmpty && patterned.isEmpty
    }

    func items(with shape: PatternShape) -> [Registrant] {
        patterned.values.flatMap(\.values).filter { $0.value.pattern?.shape == shape }
    }

    /// The interceptors for a request, in the order to run them.
    func applying(to resolution: Resolution) throws(RoutingError) -> [Applying<Body>] {
        guard !isEmpty else { return [] }
        let plan = plan(for: resolution)
        guard !plan.candidates.isEmpty || !plan.borrowed.isEmpty || plan.startsWithValue else { return plan.always }
        let content = resolution.request.content
        guard content.given?.url.utf8.count ?? 0 <= Refusal.urlByteLimit else { throw RoutingError(Refusal.urlTooLong) }
        var known: GuardComparison?
        var comparison: GuardComparison {
            let made = known ?? GuardComparison(content, reader: resolution.router.reader)
            known = made
            return made
        }
        let router = resolution.router
        var found = plan.always
        let more = plan.startsWithValue ? candidates(for: comparison, besides: plan, content) : []
        for (item, pattern) in more.isEmpty ? plan.candidates : plan.candidates + more {
            if pattern.isCovering, content.plainlyMeets(pattern.prepared) {
                found.append(Applying(item: item, pattern: pattern))
            } else if try comparison.applies(pattern) {
                found.append(Applying(item: item, pattern: pattern))
            } else if router.registry.routes.resolver.isCustom,
                let values = try router.compiler.values(of: pattern.prepared, in: comparison.urls)
            {
                found.append(
                    Applying(
                        item: item, known: GuardValues(pattern, readings: [values], in: content, reader: router.reader))
                )
            }
        }
        if let key = known?.keyOfLaterPair, Body.self == Guard.self, resolution.endpoint != nil, !content.source.isApp {
            throw RoutingError(.refused, "a guard would read a later \(key.quoted) in the query than the handler")
        }
        for (guards, type) in plan.borrowed {
            for route in try type.values(in: content, comparison) {
                found += guards.map {
                    Applying(item: $0, known: GuardValues(nil, route: route, in: content, reader: router.reader))
                }
            }
        }
        return inRunningOrder(found)
    }

    /// The interceptors for a request that have no pattern.
    func attached(to resolution: Resolution) -> [Applying<Body>] {
        var owners = [nil] + resolution.request.routeTypes.map { ObjectIdentifier($0) }
        if let scope = resolution.endpoint?.scope {
            owners += sequence(first: scope) { $0.scope }.map { ObjectIdentifier($0) }
        }
        return inRunningOrder(owners.flatMap { attached[$0]?.inOrder ?? [] }.map { Applying(item: $0) })
    }

    /// The interceptors whose patterns could apply to none of these routes.
    func unused(by routes: [Endpoint], under origins: Origins) -> [Item] {
        let spellings = routes.flatMap {
            Spelling.all(for: $0.definition.patterns, isAnywhere: $0.terms.urlTest != nil, under: origins)
        }
        return patterned.values.flatMap(\.values).sorted { $0.order < $1.order }.filter { item in
            !(item.value.pattern?.mayMatch(spellings, under: origins, valuesMayBeEmpty: false) ?? true)
        }
    }

    private func plan(for resolution: Resolution) -> Plan {
        let content = resolution.request.content
        // A plan is kept only if it holds for all requests to the route. It does not for a case without a pattern, or
        // for a value whose URL is written with another handler's patterns.
        guard let endpoint = resolution.endpoint, !content.isValue || !endpoint.takesOnlyValues,
            !content.isValue || content.patterns.count == endpoint.definition.patterns.count
        else { return makePlan(for: resolution) }
        if versionOfPlans != resolution.router.registry.version {
            plans = [:]
            versionOfPlans = resolution.router.registry.version
        }
        if let known = plans[endpoint.order] { return known }
        let plan = makePlan(for: resolution)
        plans[endpoint.order] = plan
        return plan
    }

    private func makePlan(for resolution: Resolution) -> Plan {
        let router = resolution.router
        let patterns = resolution.request.content.patterns
        let plan = Plan()
        plan.always = attached(to: resolution)
        guard !patterned.isEmpty || !types.isEmpty else { return plan }
        let isAnywhere = resolution.endpoint?.terms.urlTest != nil
        let spellings = Spelling.all(for: patterns, isAnywhere: isAnywhere, under: router.reader.origins)
        let starts = spellings.filter { $0.demand != .host }.map(\.path.firstSegment.string)
        plan.startsWithValue = (patterns.isEmpty || starts.contains(nil)) && patterned.keys.contains { $0 != nil }
        let keys = Set([nil] + starts.map { $0?.lowercased() })
        for item in keys.flatMap({ patterned[$0]?.inOrder ?? [] }) {
            guard let pattern = item.value.pattern,
                patterns.isEmpty || pattern.mayMatch(spellings, under: router.reader.origins)
            else { continue }
            let own = GuardPattern(pattern, for: patterns)
            // A condition has to be compared each time, because the query may repeat its key.
            if own.isCovering, !pattern.shape.hasConditions {
                plan.always.append(Applying(item: item, pattern: own))
            } else {
                plan.candidates.append((item, own))
            }
        }
        plan.always = inRunningOrder(plan.always)
        for (id, type) in types where !resolution.request.routeTypes.contains(where: { $0 == type }) {
            guard let borrowed = BorrowedType(type, at: resolution) else { continue }
            plan.borrowed.append((attached[id]?.inOrder ?? [], borrowed))
        }
        return plan
    }

    /// The interceptors that are filed under the first segments of one request.
    private func candidates(for comparison: GuardComparison, besides plan: Plan, _ content: RequestContent)
        -> [Candidate]
    {
        let literals = patterned.values.lazy.flatMap(\.values).compactMap {
            $0.value.pattern?.structure.segments[0].literal
        }
        // No pattern is that long, and hashing a longer text may take quadratic time.
        let starts = comparison.firstSegments(tryingAs: literals).filter { $0.utf8.count <= 16_384 }
        let planned = Set(plan.always.map(\.item.order) + plan.candidates.map(\.item.order))
        return Set(starts.map { $0.lowercased() }).flatMap { patterned[$0]?.inOrder ?? [] }.compactMap { item in
            guard !planned.contains(item.order), let pattern = item.value.pattern else { return nil }
            return (item, GuardPattern(pattern, for: content.patterns))
        }
    }

    private func inRunningOrder(_ all: [Applying<Body>]) -> [Applying<Body>] {
        all.count < 2
            ? all : all.sorted { ($1.item.value.priority, $0.item.order) < ($0.item.value.priority, $1.item.order) }
    }

    private static func key(of pattern: PreparedPattern) -> String? {
        guard !pattern.structure.namesPlace, let first = pattern.structure.segments[0].literal,
            (1...4_096).contains(first.utf8.count)
        else { return nil }
        return first.lowercased()
    }
}

extension PatternCompiler {
    /// An app's own matcher may match more URLs for a guard's pattern than ours would, so it is asked too.
    fileprivate func values(of pattern: PreparedPattern, in urls: [String]) throws(RoutingError) -> [RouteParameter]? {
        let resolver = try compile([Resolver.Entry(id: 0, pattern: pattern)])
        for url in urls {
            let matches = try resolver.candidates(for: ParsedURL(url))
            if let first = matches.list.first { return first.match.match.parameters }
            if matches.refusal == .tooMuchWork { throw RoutingError(Refusal.tooMuchWork) }
        }
        return nil
    }
}

extension PreparedPattern {
    /// Whether, as a guard's pattern, it could take one of a route's spellings. True may be wrong.
    func mayMatch(_ spellings: [Spelling], under origins: Origins, valuesMayBeEmpty: Bool = true) -> Bool {
        structure.variants.contains { variant in
            spellings.contains { $0.mayMatch(variant, under: origins, valuesMayBeEmpty: valuesMayBeEmpty) }
        }
    }
}

extension RequestContent {
    /// Whether the first pair for each of a pattern's conditions has the very text that it asks for.
    fileprivate func plainlyMeets(_ pattern: PreparedPattern) -> Bool {
        pattern.structure.conditions.allSatisfy { condition in
            guard !forgives(condition.key), let text = given?.parsed.queryPair(named: condition.key)?.value
            else { return false }
            return condition.value.map {
                [$0].literal?.hasSameBytes(as: text) ?? ($0.asParameter?.kind == .plain && !text.isEmpty)
            } ?? true
        }
    }
}
