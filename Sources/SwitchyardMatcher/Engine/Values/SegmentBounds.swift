/// Sixteen places in a URL, a byte for each. A match keeps them, so that reading a parameter scans nothing.
///
/// A walk writes the places of the bytes between the URL's parts: the second slash before the host, the end of the
/// host, the end of the path, and then each slash of the path, with its end again as the last. For other matches they
/// are the start and the end of each value.
@usableFromInline
struct SegmentBounds: Sendable {
    /// A value that is found from two bounds alone.
    @usableFromInline
    struct Cut: BitwiseCopyable {
        /// The indices of the bounds on either side.
        @usableFromInline let before: UInt8
        @usableFromInline let after: UInt8
        /// How far inside them the value starts and ends.
        @usableFromInline let lead: UInt8
        @usableFromInline let trail: UInt8

        static var unusable: Cut { Cut(before: 0, after: 0, lead: 0, trail: 0) }

        var isUsable: Bool { lead != 0 }
        var isInsideBounds: Bool { before < SegmentBounds.capacity && after < SegmentBounds.capacity }
    }

    static var hostStart: Int { 0 }
    static var hostEnd: Int { 1 }
    static var pathEnd: Int { 2 }
    static var pathStart: Int { 3 }
    static var capacity: Int { 16 }
    /// Bounds are kept only if the path ends within this many bytes.
    static var longestURL: Int { 255 }

    @usableFromInline var low: UInt64
    @usableFromInline var high: UInt64

    @inlinable @inline(__always)
    init(low: UInt64 = 0, high: UInt64 = 0) {
        self.low = low
        self.high = high
    }

    /// Moves the places up by two, and puts these first.
    @inline(__always)
    mutating func prepend(start: Int, end: Int) {
        high = high &<< 16 | low &>> 48
        low = low &<< 16 | UInt64(truncatingIfNeeded: start | end &<< 8)
    }

    /// Turns places in decoded text into places in the text as typed, given where each escape's byte went.
    @inline(__always)
    mutating func widen(forEscapesAt escapes: Bytes) {
        let decoded = unsafeBitCast(self, to: SIMD16<UInt8>.self)
        var typed = decoded
        for index in escapes.indices {
            // One for each place after this escape. Swift's own comparison of vectors is a loop.
            let excess = decoded &- Vector.least(decoded, SIMD16(repeating: escapes[Vector.opaque(index)]))
            let isAfter = Vector.least(excess, .one)
            typed &+= isAfter &+ isAfter
        }
        self = unsafeBitCast(typed, to: SegmentBounds.self)
    }

    @inline(__always)
    subscript(index: Int) -> Int {
        assert((0..<Self.capacity).contains(index))
        return Int(SmallString.byte(at: index, in: (low, high)))
    }

    @inline(__always)
    subscript(cut: Cut) -> (start: Int, end: Int) {
        (self[Int(cut.before)] &+ Int(cut.lead), self[Int(cut.after)] &- Int(cut.trail))
    }
}

extension SegmentBounds.Cut {
    /// The cut is unusable if the segments lie past the bounds that are kept, or are counted from the end. The end of
    /// the path itself is kept, so a run of segments may reach it.
    init(_ segments: SegmentRange, prefix: UInt16, suffix: UInt16) {
        let first = Int(segments.first)
        let last = Int(segments.last)
        let before = first == 0 ? SegmentBounds.hostStart : SegmentBounds.pathStart + first - 1
        let after =
            last == 0 ? SegmentBounds.hostEnd : last == -1 ? SegmentBounds.pathEnd : SegmentBounds.pathStart + last
        guard first >= 0, last >= -1, max(before, after) < SegmentBounds.capacity, prefix < 255, suffix <= 255 else {
            self = .unusable
            return
        }
        self.init(before: UInt8(before), after: UInt8(after), lead: UInt8(prefix + 1), trail: UInt8(suffix))
    }
}
