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
        fileprivate let precedence: Precedence
        fileprivate let scheme: String?
        fileprivate let host: PatternPart?
        fileprivate let port: Int?
        fileprivate let segments: [PatternPart]
        fileprivate let conditions: [Condition: Int]
    }

    /// The index of its route.
    let route: Int
    let method: RequestMethod?
    let structure: PatternStructure
    let precedence: Precedence
    let host: PatternPart?
    let segments: [PatternPart]
    let conditions: [Condition]

    var identity: Identity {
        Identity(
            method: method, precedence: precedence, scheme: structure.scheme, host: host, port: structure.port,
            segments: segments, conditions: Dictionary(conditions.map { ($0, 1) }, uniquingKeysWith: +))
    }

    var ignoresCase: Bool { segments[0].ignoresCase }

    var path: Language { Language(path: segments) }

    /// One of its paths, found without a search.
    var samplePath: Word? { sampleSegments.map(Word.init(path:)) }

    var sampleSegments: [Word]? {
        let samples = segments.compactMap(\.sample)
        return samples.count == segments.count ? samples : nil
    }

    /// Whether the variant accepts the URL; nil if it gives up.
    func matches(_ url: URLParts) -> Bool? {
        var direct = DirectMatcher(ignoringCase: ignoresCase)
        return direct.parameters(of: structure, in: url) != nil ? true : direct.isRefused ? nil : false
    }

    /// Whether this wins a URL that both match.
    func beats(_ other: RouteVariant) -> Bool {
        (precedence, route) < (other.precedence, other.route)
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

extension PartMaker {
    /// The variants of the routes, each route's best first. Only variants from the same maker can be compared.
    ///
    /// - Parameter entries: A route is known by its entry's value.
    mutating func variants(of entries: [RouteEntry<Int>]) -> [RouteVariant] {
        entries.flatMap { entry in
            var whole = entry.pattern.structure
            let host = whole.host.map { make($0) }
            let segments = whole.segments.map { make($0, isInPath: true) }
            let conditions = whole.conditions.map { condition in
                RouteVariant.Condition(key: Word(text: condition.key), value: condition.value.map { make([$0]).part })
            }
            whole.host = host?.pieces
            whole.segments = segments.map(\.pieces)
            return whole.variants.map { structure in
                let own =
                    structure.segments == [[]] ? [make([], isInPath: true)] : segments.prefix(structure.segments.count)
                return RouteVariant(
                    route: entry.value, method: entry.method, structure: structure,
                    precedence: Precedence(structure, priority: entry.priority, hasMethod: entry.method != nil),
                    host: host?.part, segments: own.map(\.part), conditions: conditions)
            }
            .sorted { $0.precedence < $1.precedence }
        }
    }
}

extension RouteEntry<Int> {
    /// The same routes, each with its index as its value.
    static func numbered<Other>(_ entries: [RouteEntry<Other>]) -> [RouteEntry<Int>] {
        entries.enumerated().map { RouteEntry($1.pattern, method: $1.method, priority: $1.priority, value: $0) }
    }
}
