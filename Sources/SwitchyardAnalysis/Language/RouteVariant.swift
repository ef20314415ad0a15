import SwitchyardMatcher

/// One of a route's `PatternStructure.variants`, with its precedence and with a `PatternPart` for each of its parts.
struct RouteVariant {
    struct Condition: Hashable {
        let key: Word
        /// Nil if the key need only be present.
        let value: PatternPart?
    }

    /// A key that is equal for variants that repeat each other, whatever their names and their conditions' order.
    struct Identity: Hashable {
        fileprivate let method: RequestMethod?
        fileprivate let priority: Int
        fileprivate let scheme: String?
        fileprivate let host: PatternPart?
        fileprivate let port: Int?
        fileprivate let segments: [PatternPart]
        fileprivate let conditions: [Condition: Int]
    }

    /// The index of its route.
    let route: Int
    let structure: PatternStructure
    let precedence: Precedence
    let host: PatternPart?
    let segments: [PatternPart]
    let conditions: [Condition]

    /// The variants of each route, best first. A route is known by its value.
    static func all(of entries: [RouteEntry<Int>], ignoringCase: Bool) -> [[RouteVariant]] {
        var maker = PartMaker()
        return all(of: entries, ignoringCase: ignoringCase, maker: &maker)
    }

    /// Only variants from the same maker can be compared.
    static func all(of entries: [RouteEntry<Int>], ignoringCase: Bool, maker: inout PartMaker) -> [[RouteVariant]] {
        entries.map { entry in
            var whole = entry.pattern.structure
            let host = whole.host.map { maker.make($0) }
            let segments = whole.segments.map { maker.make($0, ignoringCase: ignoringCase) }
            let conditions = whole.conditions.map { condition in
                let value = condition.value.map { maker.make([$0]).part }
                return Condition(key: Word(text: condition.key), value: value)
            }
            (whole.host, whole.segments) = (host?.pieces, segments.map(\.pieces))
            return whole.variants.map { structure in
                let isRoot = structure.segments == [[]]
                return RouteVariant(
                    route: entry.value, structure: structure,
                    precedence: Precedence(structure, priority: entry.priority, hasMethod: entry.method != nil),
                    host: host?.part,
                    segments: isRoot
                        ? [maker.make([], ignoringCase: ignoringCase).part]
                        : segments.prefix(structure.segments.count).map(\.part),
                    conditions: conditions)
            }
            .sorted { $0.precedence < $1.precedence }
        }
    }

    func identity(in entry: RouteEntry<Int>) -> Identity {
        Identity(
            method: entry.method, priority: entry.priority, scheme: structure.scheme, host: host, port: structure.port,
            segments: segments,
            conditions: Dictionary(conditions.map { ($0, 1) }, uniquingKeysWith: +))
    }

    var ignoresCase: Bool { segments[0].ignoresCase }

    var path: Language { Language(path: segments) }

    /// One of its paths, found without a search.
    var samplePath: Word? {
        let samples = segments.compactMap(\.sample)
        return samples.count == segments.count ? samples.flatMap { [.separator] + $0 } : nil
    }

    /// Whether the variant accepts the URL; nil if it gives up.
    func matches(_ url: URLParts) -> Bool? {
        var direct = DirectMatcher(ignoringCase: ignoresCase)
        return direct.parameters(of: structure, in: url) != nil ? true : direct.isRefused ? nil : false
    }

    func ties(with other: RouteVariant) -> Bool {
        precedence == other.precedence
    }

    /// Whether this wins a URL that both match.
    func beats(_ other: RouteVariant) -> Bool {
        ties(with: other) ? route < other.route : precedence < other.precedence
    }

    /// Whether every path of this variant is a path of one of `others`; nil if that cannot be told.
    func pathIsCovered(by others: [RouteVariant]) -> Bool? {
        // Segment by segment, an equal regex covers itself even if it is beyond the analysis.
        let isCoveredInStep = others.contains { other in
            other.segments.count == segments.count
                && zip(segments, other.segments).allHold { $0.isCovered(by: $1) } == true
        }
        return isCoveredInStep ? true : path.isCovered(by: others.map(\.path))
    }
}

extension RouteEntry<Int> {
    /// The same routes, each with its index as its value.
    static func numbered<Other>(_ entries: [RouteEntry<Other>]) -> [RouteEntry<Int>] {
        entries.enumerated().map { RouteEntry($1.pattern, method: $1.method, priority: $1.priority, value: $0) }
    }
}
