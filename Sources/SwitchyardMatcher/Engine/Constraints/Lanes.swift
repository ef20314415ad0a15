import SwitchyardRegex

/// Tests sixteen bytes of a value at once, each against the class for its place. It serves a regex that is a row of
/// single characters and then perhaps one repeated class, such as `\d+`, `[a-z][a-z0-9-]*` or that of a UUID.
struct Lanes {
    /// One table for `Vector.rangeMask` for each sixteen places of a value, or two if `isWide`. The last table is used
    /// again for all later places.
    private let tables: UnsafePointer<UInt8>
    private let lastTable: UnsafePointer<UInt8>
    /// In bytes.
    private let minimum: Int
    private let maximum: Int
    /// Whether some class has more ranges than one table holds.
    let isWide: Bool

    private static var mostSingles: Int { 64 }

    /// Nil for any other regex, and for one that would have to count characters that are not ASCII.
    init?(_ syntax: RegexSyntax, in arena: Arena) {
        var singles: [ScalarSet] = []
        var rest: (set: ScalarSet, min: Int, max: Int?)?
        func add(_ part: RegexSyntax) -> Bool {
            guard rest == nil, singles.count <= Self.mostSingles else { return false }
            switch part {
            case .set(let set): singles.append(set)
            case .sequence(let parts): return parts.allSatisfy(add)
            case .repeated(.set(let set), let min, let max, _) where min != max: rest = (set, min, max)
            case .repeated(let body, let min, let max, let possessive) where min == max && min <= Self.mostSingles:
                // A possessive group keeps its first match, and a lazy repeat inside it makes that the shortest.
                guard !possessive || body.children.isEmpty else { return false }
                return (0..<min).allSatisfy { _ in add(body) }
            case .repeated, .alternation: return false
            }
            return true
        }
        guard syntax.positionCount(upTo: 1 << 14) < 1 << 14, add(syntax), !singles.contains(where: \.includesNonASCII)
        else { return nil }
        if let rest, rest.set.includesNonASCII, rest.min > 1 || rest.max != nil { return nil }
        guard let last = rest?.set ?? singles.last else { return nil }
        self.init(
            singles: singles.map { Vector.ranges(where: $0.containsByte) },
            rest: Vector.ranges(where: last.containsByte), minimum: singles.count + (rest?.min ?? 0),
            maximum: rest.map { $0.max.map { singles.count + $0 } ?? .max } ?? singles.count, in: arena)
    }

    /// Nil if a class is empty, or has more ranges than two tables hold.
    init?(singles: [[Vector.ByteRange]], rest: [Vector.ByteRange], minimum: Int, maximum: Int, in arena: Arena) {
        let places = singles + repeatElement(rest, count: 16 + (-singles.count & 15))
        guard places.allSatisfy({ (1...2 * Vector.rangesInTable).contains($0.count) }) else { return nil }
        let isWide = places.contains { $0.count > Vector.rangesInTable }
        var bytes: [UInt8] = []
        var lastOffset = 0
        for first in stride(from: 0, to: places.count, by: 16) {
            lastOffset = bytes.count
            let block = places[first..<first + 16]
            bytes += Vector.rangeTable(lanes: block.map { $0.prefix(Vector.rangesInTable) })
            if isWide { bytes += Vector.rangeTable(lanes: block.map { $0.suffix(Vector.rangesInTable) }) }
        }
        tables = arena.store(contentsOf: bytes)
        lastTable = tables + lastOffset
        self.minimum = minimum
        self.maximum = maximum
        self.isWide = isWide
    }

    /// A bit for each length of up to sixteen bytes that a value may have.
    var shortLengths: UInt64 { (0...16).reduce(0) { $0 | (minimum <= $1 && $1 <= maximum ? 1 << $1 : 0) } }

    /// For a padded value of up to sixteen bytes, unless `isWide`.
    @inline(__always)
    func accepts(short value: Bytes, shortLengths: UInt64) -> Bool {
        let end = UInt64(1) &<< UInt64(truncatingIfNeeded: value.count)
        return ~Vector.rangeMask(value.start, ranges: tables) & (end &- 1) | ~shortLengths & end == 0
    }

    /// The value is padded.
    @inline(__always)
    func accepts(_ value: Bytes) -> Bool {
        guard minimum <= value.count, value.count <= maximum else { return false }
        var table = tables
        var index = 0
        while true {
            var inside = Vector.rangeMask(value.start + index, ranges: table)
            if isWide { inside |= Vector.rangeMask(value.start + index, ranges: table + Vector.rangeTableSize) }
            let run = (~inside).trailingZeroBitCount
            if index &+ run >= value.count { return true }
            if run < 16 { return false }
            index &+= 16
            table = min(table + (isWide ? 2 : 1) &* Vector.rangeTableSize, lastTable)
        }
    }
}

extension UnsafePointer<Lanes> {
    /// The value is padded.
    @inline(never)
    func accepts(_ value: Bytes) -> Bool { pointee.accepts(value) }
}
