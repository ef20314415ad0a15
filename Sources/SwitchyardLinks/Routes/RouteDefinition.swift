/// The patterns of a route or a listener, and the case of a type that its values are decoded as.
package final class RouteDefinition: Sendable {
    /// Worked out on first use, because only aliases and the checks on outside values need it.
    private struct Details {
        let parameters: [String: [PatternParameter]]
        let pathNames: Set<String>
    }

    /// The first is canonical.
    package let patterns: [PreparedPattern]
    package let routeCase: RouteCase?
    /// Whether one pattern may take from the query what another takes from the path.
    let hasAliasWithQuery: Bool
    /// For a route that goes by a regex, the names of its groups.
    private let groupNames: [String]
    private let details: Lazy<Details> = Lazy()
    private let knownTemplates: Lazy<[URLTemplate]> = Lazy()

    package init(_ patterns: [PreparedPattern], routeCase: RouteCase? = nil, groupNames: [String] = []) {
        self.groupNames = groupNames
        self.patterns = patterns
        self.routeCase = routeCase
        hasAliasWithQuery = patterns.count > 1 && patterns.contains { $0.shape.hasConditions }
    }

    /// Every case of a type, with its patterns as it declares them, under no prefix.
    package static func all(of type: any Route.Type, ignoringCase: Bool) throws(RoutingError) -> [RouteDefinition] {
        try RouteCase.all(of: type).map { routeCase throws(RoutingError) in
            let patterns = try routeCase.patterns.map { text throws(RoutingError) in
                try PreparedPattern(text, ignoringCase: ignoringCase)
            }
            try routeCase.check()
            return RouteDefinition(patterns, routeCase: routeCase)
        }
    }

    package var templates: [URLTemplate] { knownTemplates.value { patterns.map(URLTemplate.init) } }

    /// The parameters of all patterns, by name.
    package var parameters: [String: [PatternParameter]] { details.value(makeDetails).parameters }

    package func hasParameter(_ name: String) -> Bool { parameters[name] != nil || groupNames.contains(name) }

    /// The names that some pattern takes from the path.
    package var pathNames: Set<String> { details.value(makeDetails).pathNames }

    /// Refuses values from outside that stand for a part of a path, and could climb out of a folder.
    ///
    /// The matcher does this for the values that it takes from a path. This is for those that came another way.
    package func checkPathValues(_ texts: (String) -> [String]) throws(RoutingError) {
        guard let name = pathNames.first(where: { texts($0).contains(where: \.isHazardousValue) }) else { return }
        let subject = name.isUnnamed ? "a parameter" : name.quoted
        throw RoutingError(.refused, "\(subject) comes from outside the app and has a dot segment or a NUL")
    }

    private func makeDetails() -> Details {
        let all = patterns.flatMap(\.structure.parameters)
        let inPaths = patterns.flatMap { $0.structure.segments.joined() }.compactMap { $0.asParameter?.name }
        return Details(
            parameters: Dictionary(grouping: all) { $0.name ?? "" }.mapValues { Array(Set($0)) },
            pathNames: Set(inPaths))
    }
}
