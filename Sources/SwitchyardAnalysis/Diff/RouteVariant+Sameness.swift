import SwitchyardMatcher

extension RouteVariant {
    /// Whether the two differ at most in their parameters' names and constraints.
    ///
    /// A catch-all counts as a constraint only beside a parameter that spans: `{*path}` is `{path:.+}`, not `{id}`.
    ///
    /// - Parameter isLoose: Whether a trailing slash and the ASCII case of the path may differ too.
    func isSameRoute(as other: RouteVariant, isLoose: Bool = false) -> Bool {
        guard method == other.method, structure.scheme == other.structure.scheme,
            structure.port == other.structure.port,
            host?.outline == other.host?.outline,
            isLoose
                ? loosePathOutline == other.loosePathOutline
                : segments.elementsEqual(other.segments, by: { $0 == $1 || $0.outline == $1.outline }),
            conditionOutlines == other.conditionOutlines
        else { return false }
        let ends = [segments.last, other.segments.last].compactMap { $0 }
        return ends.allSatisfy(\.spans) || !ends.contains { $0.pieces.last?.asParameter?.kind == .catchAll }
    }

    private var loosePathOutline: [[PatternPiece?]] {
        segments.dropLast(segments.last?.pieces.isEmpty == true ? 1 : 0).map { segment in
            segment.outline.map { if case .literal(let text)? = $0 { .literal(text.asciiLowercased) } else { nil } }
        }
    }

    private var conditionOutlines: Set<[[PatternPiece?]?]> {
        Set(conditions.map { [[.literal($0.key.text)], $0.value?.outline] })
    }
}

extension Sequence<RouteVariant> {
    /// Whether the variants of two routes have one in common, so that a URL is not rerouted between them.
    func areSameRoute(as others: some Sequence<RouteVariant>, isLoose: Bool) -> Bool {
        contains { variant in others.contains { variant.isSameRoute(as: $0, isLoose: isLoose) } }
    }
}

extension PatternPart {
    /// The literals, with nil for each parameter.
    fileprivate var outline: [PatternPiece?] { pieces.map { $0.asParameter == nil ? $0 : nil } }
}
