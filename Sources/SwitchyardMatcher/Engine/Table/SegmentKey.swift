/// What the tree compares of a segment. Up to fifteen bytes, that is all of it.
struct SegmentKey: Equatable {
    /// Past eight bytes, a slash and the first seven bytes; else zero. The span is XORed into it.
    var head: UInt64
    /// The last eight bytes, or all of them after zeros.
    var tail: UInt64

    /// No segment has this key.
    static var none: SegmentKey { SegmentKey(head: .max, tail: 0) }
    /// From this length up, segments with one key may differ.
    static var longLength: Int { 16 }
    /// No segment that a walk meets has a longer span.
    static var spanCap: Int { 255 }

    /// A segment's span is the distance from the slash before it to its end, which is one more than its length.
    @inline(__always)
    static func cappedSpan(length: Int) -> Int { min(length &+ 1, spanCap) }

    /// Nine zeros and then ones, from which `masks` reads. A tree keeps it just before its nodes.
    static var rampSize: Int { 320 }

    /// The masks that leave a segment's key, given the word at its slash and the word that ends with it.
    @inline(__always)
    static func masks(cappedSpan span: Int, nodes: UnsafeRawPointer) -> SegmentKey {
        assert((1...spanCap).contains(span))
        let ramp = nodes - rampSize
        let isLong = ramp.load(fromByteOffset: span &- 1, as: Int8.self)
        return SegmentKey(head: UInt64(truncatingIfNeeded: isLong), tail: ramp.word(at: span))
    }

    @inline(__always)
    var hash: UInt64 {
        // The compiler must not fold this product into the node's, which waits for a load.
        Vector.opaque((head &+ (tail &<< 23 | tail &>> 41)) &* 0x9E37_79B9_7F4A_7C15)
    }
}

extension SegmentKey {
    /// Reads nothing outside the segment.
    @inline(__always)
    init(_ segment: Bytes) {
        let span = UInt64(truncatingIfNeeded: Self.cappedSpan(length: segment.count))
        guard segment.count > 8 else {
            self.init(head: span, tail: segment.firstWord << (64 &- 8 &* segment.count))
            return
        }
        self.init(
            head: (segment.word(at: 0) &<< 8 | UInt64(UInt8.slash)) ^ span, tail: segment.word(at: segment.count &- 8))
    }
}

// A node that is no literal uses its key to point to what tests a segment.
extension SegmentKey {
    init(address: UnsafeRawPointer, tail: UInt64 = 0) { self.init(head: UInt64(UInt(bitPattern: address)), tail: tail) }

    @inline(__always)
    func address<Target>(of type: Target.Type) -> UnsafePointer<Target> {
        UnsafePointer(bitPattern: UInt(truncatingIfNeeded: head)).unsafelyUnwrapped
    }
}
