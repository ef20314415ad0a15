extension RouteRegistrar {
    /// Registers what `call` runs for a pattern: something to do, or a value to give.
    @discardableResult
    public func action<Output>(
        _ pattern: String, aliases: [String] = [], name: String? = nil, exposed: Exposure = [], priority: Int = 0,
        onConflict: ConflictPolicy = .fail, when condition: (@MainActor (RouteRequest) -> Bool)? = nil,
        file: String = #fileID, line: Int = #line, perform: @escaping @MainActor (RouteRequest) async throws -> Output
    ) throws(RoutingError) -> Registration {
        try addRoute(
            [pattern] + aliases, name: name, Endpoint.Terms(exposed, priority, condition), onConflict: onConflict,
            at: CodeLocation(file: file, line: line), handler: .action(perform))
    }

    /// Registers what `call` runs for a typed route.
    @discardableResult
    public func action<R: Route>(
        _ type: R.Type, exposed: Exposure = [], priority: Int = 0, onConflict: ConflictPolicy = .fail,
        when condition: (@MainActor (RouteRequest) -> Bool)? = nil, file: String = #fileID, line: Int = #line,
        perform: @escaping @MainActor (R) async throws -> R.Output
    ) throws(RoutingError) -> Registration {
        try action(
            type, exposed: exposed, priority: priority, onConflict: onConflict, when: condition, file: file, line: line,
            perform: { route, _ in try await perform(route) })
    }

    /// Registers what `call` runs for a typed route, where that also needs the request's source or extras.
    @discardableResult
    public func action<R: Route>(
        _ type: R.Type, exposed: Exposure = [], priority: Int = 0, onConflict: ConflictPolicy = .fail,
        when condition: (@MainActor (RouteRequest) -> Bool)? = nil, file: String = #fileID, line: Int = #line,
        perform: @escaping @MainActor (R, RouteRequest) async throws -> R.Output
    ) throws(RoutingError) -> Registration {
        try addCases(
            of: type, Endpoint.Terms(exposed, priority, condition), onConflict: onConflict,
            at: CodeLocation(file: file, line: line)
        ) { _ in .action { try await perform($0.decodedRoute(), $0) } }
    }

    /// Registers what `call` runs for every case of a set, where some cases have an exposure of their own.
    ///
    /// A key is a case's name. `settings` stands for all of a nested set, and `settings.privacy` for one of its cases.
    @discardableResult
    public func action<R: RouteSet>(
        _ type: R.Type, exposed: Exposure = [], exposedByCase: [String: Exposure], priority: Int = 0,
        onConflict: ConflictPolicy = .fail, when condition: (@MainActor (RouteRequest) -> Bool)? = nil,
        file: String = #fileID, line: Int = #line,
        perform: @escaping @MainActor (R, RouteRequest) async throws -> R.Output
    ) throws(RoutingError) -> Registration {
        try addCases(
            of: type, Endpoint.Terms(exposed, priority, condition), exposedByCase: exposedByCase,
            onConflict: onConflict, at: CodeLocation(file: file, line: line)
        ) { _ in .action { try await perform($0.decodedRoute(), $0) } }
    }

    /// Adds a route for each case of a type, or none. `otherKeys` are those of the caller's own settings for cases.
    func addCases(
        of type: any Route.Type, _ terms: Endpoint.Terms, exposedByCase: [String: Exposure] = [:],
        otherKeys: [String] = [], onConflict policy: ConflictPolicy, at location: CodeLocation,
        handler: (RouteCase) -> Endpoint.Handler
    ) throws(RoutingError) -> Registration {
        func add(_ routeCase: RouteCase, to group: RouteGroup) throws(RoutingError) -> Registration {
            if routeCase.hasPattern { try routeCase.check(under: group.scope?.prefix ?? "") }
            var own = terms
            own.exposure = routeCase.setting(in: exposedByCase) ?? terms.exposure
            return try group.addRoute(
                routeCase.patterns, name: routeCase.hasPattern ? routeCase.name : nil, routeCase: routeCase, own,
                onConflict: policy, at: location, handler: handler(routeCase))
        }
        var cases = try RouteCase.all(of: type)
        guard type is any RouteSet.Type else { return try add(cases[0], to: currentGroup) }

        // Swift cannot list the cases that have no pattern. One route takes them for each set, and one for each that a
        // setting names.
        let sets = cases.flatMap { own in own.id.cases.indices.map { Array(own.id.cases[..<$0]) } }
        let named = Set(exposedByCase.keys).union(otherKeys).subtracting(cases.flatMap(\.settingKeys))
        let paths = Set(
            sets + named.map { $0.split(separator: ".", omittingEmptySubsequences: false).map(String.init) })
        for path in paths.sorted(by: { $0.lexicographicallyPrecedes($1) }) {
            guard let routeCase = RouteCase.withoutPattern(in: type, path: path) else {
                throw RoutingError(.invalidRegistration, "\(type) has no case \(path.joined(separator: ".").quoted)")
            }
            cases.append(routeCase)
        }
        return try group { group in
            for routeCase in cases { _ = try add(routeCase, to: group) }
        }
    }

    func addRoute(
        _ patterns: [String], name: String?, routeCase: RouteCase? = nil, _ terms: Endpoint.Terms,
        onConflict policy: ConflictPolicy, at location: CodeLocation, handler: Endpoint.Handler
    ) throws(RoutingError) -> Registration {
        let group = currentGroup
        let definition = RouteDefinition(
            try patterns.map(group.pattern), routeCase: routeCase, groupNames: terms.urlTest?.groupNames ?? [])
        let endpoint = Endpoint(definition, terms, name: name, at: location, handler: handler, scope: group.scope)
        return try group.router.registry.routes.add(endpoint, to: group.router.registry, onConflict: policy)
    }
}
