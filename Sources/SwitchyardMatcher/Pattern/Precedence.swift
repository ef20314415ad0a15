/// The place of one variant of a route in the order of precedence, short of registration. The smaller one wins.
///
/// The rules are stated here alone, as a key of numbers that sorts in their order: the priority, the host, each segment
/// of the path, and one last number for the remaining rules.
package struct Precedence: Hashable, Comparable, Sendable {
    /// What separates two routes, in the order in which the rules apply.
    package enum Rule: Hashable, Sendable {
        case priority
        /// One names a host and the other does not.
        case namedHost
        case host(SegmentRule)
        /// The segment at this index, from zero.
        case segment(Int, SegmentRule)
        case longerPath, namedPort, namedScheme, moreConditions, namedMethod
    }

    package enum SegmentRule: Hashable, Sendable {
        case allLiteral, moreLiteralText, narrowerParameter
    }

    private(set) var key: [UInt64] = []

    private static var anyHost: UInt64 { .max }
    // The weights in the key's last number. Each is larger than all those after it can add up to.
    private static var portWeight: Int { 1 << 18 }
    private static var schemeWeight: Int { 1 << 17 }
    private static var conditionWeight: Int { 2 }

    /// For the tree's compiler, which calls the steps below itself and so reuses one key for all its routes.
    init() {}

    package init(_ variant: PatternStructure, priority: Int, hasMethod: Bool) {
        func add(_ pieces: [PatternPiece], to precedence: inout Precedence) {
            var literalBytes = 0
            for case .literal(let text) in pieces { literalBytes += text.utf8.count }
            precedence.addSegment(literalBytes: literalBytes, widest: pieces.lazy.compactMap(\.asParameter?.kind).max())
        }
        key.reserveCapacity(variant.segments.count + 3)
        begin(priority: priority)
        if let host = variant.host { add(host, to: &self) } else { addAnyHost() }
        for pieces in variant.segments { add(pieces, to: &self) }
        end(
            hasPort: variant.port != nil, hasScheme: variant.scheme != nil, conditionCount: variant.conditions.count,
            hasMethod: hasMethod)
    }

    mutating func begin(priority: Int) {
        key.removeAll(keepingCapacity: true)
        key.append(UInt64(bitPattern: Int64(priority)) ^ .max >> 1)
    }

    mutating func addAnyHost() { key.append(Self.anyHost) }

    /// Adds the host or the next segment. `widest` is nil if it is all literal.
    @inline(__always)
    mutating func addSegment(literalBytes: Int, widest: PatternParameter.Kind?) {
        key.append(UInt64(widest.map { 1 + (PatternParser.byteLimit - literalBytes) * 4 + Int($0.rawValue) } ?? 0))
    }

    /// Adds the last number. It is larger than any segment's, so a path that ends first loses.
    mutating func end(hasPort: Bool, hasScheme: Bool, conditionCount: Int, hasMethod: Bool) {
        let weight =
            (hasPort ? Self.portWeight : 0) + (hasScheme ? Self.schemeWeight : 0)
            + conditionCount * Self.conditionWeight + (hasMethod ? 1 : 0)
        key.append(.max - UInt64(weight))
    }

    package static func < (left: Precedence, right: Precedence) -> Bool {
        left.key.lexicographicallyPrecedes(right.key)
    }

    /// The first rule that separates the two, or nil if only registration does.
    package func decidingRule(against other: Precedence) -> Rule? {
        guard let index = zip(key, other.key).enumerated().first(where: { $1.0 != $1.1 })?.offset else { return nil }
        let (smaller, larger) = (min(key[index], other.key[index]), max(key[index], other.key[index]))
        var segmentRule: SegmentRule {
            smaller == 0 ? .allLiteral : (smaller - 1) / 4 != (larger - 1) / 4 ? .moreLiteralText : .narrowerParameter
        }
        if index == 0 { return .priority }
        if index == 1 { return larger == Self.anyHost ? .namedHost : .host(segmentRule) }
        if index < min(key.count, other.key.count) - 1 { return .segment(index - 2, segmentRule) }
        if key.count != other.key.count { return .longerPath }
        return switch Int(smaller ^ larger) {
        case Self.portWeight...: .namedPort
        case Self.schemeWeight...: .namedScheme
        case Self.conditionWeight...: .moreConditions
        default: .namedMethod
        }
    }
}
