import SwitchyardMatcher

/// Finds the variants that tie in precedence and may share a URL, without comparing all pairs.
///
/// Variants that tie have parameters, and spanning ones, in the same segments. So they are first grouped by the
/// literal segments that must line up, and then indexed by the text around their parameters.
struct TieIndex {
    private struct GroupKey: Hashable {
        let rank: Precedence
        let method: RequestMethod?
        let scheme: String?
        let port: Int?
        let literals: [PatternPart?]
    }

    /// Variants that agree in all that `GroupKey` holds, in the order of registration.
    private let groups: [[RouteVariant]]

    init(_ variants: [RouteVariant]) {
        let members = Dictionary(grouping: variants.indices) { place in
            let variant = variants[place]
            return GroupKey(
                rank: variant.precedence, method: variant.method, scheme: variant.structure.scheme,
                port: variant.structure.port,
                literals: Self.alignedParts(of: variant).map { $0.literal == nil ? nil : $0 })
        }
        groups = members.values.filter { $0.count > 1 }.sorted { $0[0] < $1[0] }.map { $0.map { variants[$0] } }
    }

    /// Calls `body` with each variant and the earlier ones that it may tie with on some URL.
    func forEachVariant(_ body: (RouteVariant, _ earlier: AnySequence<RouteVariant>) -> Void) {
        for group in groups {
            let index = AffixIndex(group.map(Self.affixes))
            for (member, own) in index.affixes.enumerated() {
                body(group[member], AnySequence(index.members(agreeingWith: own, below: member).lazy.map { group[$0] }))
            }
        }
    }

    /// The host, and the segments whose place in a URL is fixed, counted from its start or from its end.
    private static func alignedParts(of variant: RouteVariant) -> [PatternPart] {
        let segments = variant.segments
        let host = variant.host.map { [$0] } ?? []
        guard let first = segments.firstIndex(where: \.spans), let last = segments.lastIndex(where: \.spans) else {
            return host + segments
        }
        return host + segments[..<first] + segments[(last + 1)...]
    }

    /// The text that each aligned part must start with and, reversed, end with. The first word is empty, so that
    /// there is something to index even if no part has a parameter.
    private static func affixes(of variant: RouteVariant) -> [Word] {
        let open = alignedParts(of: variant).filter { $0.literal == nil }
        let starts = open + variant.segments.filter(\.spans).prefix(1)
        let ends = open + variant.segments.filter(\.spans).suffix(1)
        return [[]] + starts.map { $0.affixes[0] } + ends.map { $0.affixes[1] }
    }
}
