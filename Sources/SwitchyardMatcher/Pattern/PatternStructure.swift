/// The model of a pattern, which `DirectMatcher`, the URL writer, the router and the analysis all read.
package struct PatternStructure: Hashable, Sendable {
    /// In lower case.
    package var scheme: String?
    /// Nil accepts any host; no pieces demand that there is none.
    package var host: [PatternPiece]?
    package var port: Int?
    /// Never empty. An empty segment has no pieces.
    package var segments: [[PatternPiece]] = []
    /// How many of the last segments are optional.
    package var optionalCount: Int = 0
    package var conditions: [QueryCondition] = []

    /// The patterns without optional segments that this one is short for, longest first: `/a/{b?}` has the variants
    /// `/a/{b}` and `/a`. Precedence ranks each variant on its own.
    package var variants: [PatternStructure] {
        (0...optionalCount).map { dropped in
            var variant: PatternStructure = self
            variant.optionalCount = 0
            variant.segments.removeLast(dropped)
            if variant.segments.isEmpty { variant.segments = [[]] }
            return variant
        }
    }

    /// Whether the path has a spanning or catch-all parameter.
    package var spansSegments: Bool { segments.contains { $0.contains { $0.crossesSlashes } } }
}

package enum PatternPiece: Hashable, Sendable {
    /// Decoded text. A slash in it stands for `%2F`.
    case literal(String)
    case parameter(PatternParameter)

    package var crossesSlashes: Bool {
        if case .parameter(let parameter) = self { parameter.kind >= .spanning } else { false }
    }

    /// Literals are compared by their bytes.
    package static func == (left: PatternPiece, right: PatternPiece) -> Bool {
        switch (left, right) {
        case (.literal(let left), .literal(let right)): left.hasSameBytes(as: right)
        case (.parameter(let left), .parameter(let right)): left == right
        default: false
        }
    }
}

package struct PatternParameter: Hashable, Sendable {
    /// Narrowest first, which is also the order of precedence.
    package enum Kind: UInt8, Comparable, Sendable {
        case constrained, plain, spanning, catchAll

        package static func < (left: Kind, right: Kind) -> Bool { left.rawValue < right.rawValue }
    }

    package var name: String?
    package var kind: Kind
    /// Set for constrained and spanning parameters.
    package var constraint: Constraint?
}

package struct QueryCondition: Hashable, Sendable {
    package var key: String
    /// Nil if the key need only be present.
    package var value: PatternPiece?

    package static func == (left: QueryCondition, right: QueryCondition) -> Bool {
        left.key.hasSameBytes(as: right.key) && left.value == right.value
    }
}

extension RoutePattern {
    package var structure: PatternStructure {
        var result: PatternStructure = PatternStructure()
        result.port = parsed.port.map(Int.init)
        result.optionalCount = Int(parsed.optionalCount)
        for token in parsed.tokens {
            switch token.kind {
            case .scheme: result.scheme = parsed.string(of: token)
            case .host: result.host = []
            case .slash: result.segments.append([])
            case .key: result.conditions.append(QueryCondition(key: parsed.string(of: token)))
            case _ where !result.conditions.isEmpty: result.conditions[result.conditions.count - 1].value = piece(token)
            case _ where !result.segments.isEmpty: result.segments[result.segments.count - 1].append(piece(token))
            default: result.host?.append(piece(token))
            }
        }
        return result
    }

    private func piece(_ token: PatternToken) -> PatternPiece {
        guard let kind = token.kind.parameterKind else {
            return .literal(parsed.string(of: token))
        }
        return .parameter(
            PatternParameter(
                name: token.length > 0 ? parsed.string(of: token) : nil, kind: kind,
                constraint: token.hasConstraint ? parsed.constraints[Int(token.constraint)] : nil))
    }
}
