/// Up to 64 bytes of text as four vectors. Loads that would pass the end of the text overlap the ones before instead,
/// so nothing outside it is read and its length takes no branch.
struct Chunks {
    private let start: UnsafeRawPointer
    private let offsets: (Int, Int, Int, Int)

    /// The text has at least sixteen bytes.
    @inline(__always)
    init(_ text: Bytes, from offset: Int) {
        assert(text.count >= 16)
        let last = text.count &- 16
        start = UnsafeRawPointer(text.start)
        offsets = (min(offset, last), min(offset &+ 16, last), min(offset &+ 32, last), min(offset &+ 48, last))
    }

    /// The first chunks of the text.
    @inline(__always)
    init(_ text: Bytes) {
        assert(text.count >= 16)
        let last = text.count &- 16
        start = UnsafeRawPointer(text.start)
        offsets = (0, min(Vector.opaque(16), last), min(Vector.opaque(32), last), min(Vector.opaque(48), last))
    }

    /// One vector, four times over. The optimiser drops the repeats.
    @inline(__always)
    init(vector: UnsafeRawPointer) {
        start = vector
        offsets = (0, 0, 0, 0)
    }

    /// For the first chunks of a text: bit i says whether byte i equals `value`.
    @inline(__always)
    func mask(equalTo value: UInt8) -> UInt64 {
        union { Vector.mask(vector($0), equalTo: value) &<< UInt64(truncatingIfNeeded: $0) }
    }

    /// The smallest `Marks.weights` of each lane.
    @inline(__always)
    func leastWeights(by marks: Marks) -> SIMD16<UInt8> {
        Vector.least(
            Vector.least(marks.weights(of: vector(offsets.0)), marks.weights(of: vector(offsets.1))),
            Vector.least(marks.weights(of: vector(offsets.2)), marks.weights(of: vector(offsets.3))))
    }

    /// The lanes in which some chunk has this byte.
    @inline(__always)
    func lanes(equalTo value: UInt8) -> UInt64 { union { Vector.mask(vector($0), equalTo: value) } }

    @inline(__always)
    var isASCII: Bool { union { Vector.mask(vector($0), from: 0x80, through: 0xFF) } == 0 }

    /// Whether other text has the same bytes at the same offsets.
    @inline(__always)
    func equals(_ other: UnsafeRawPointer) -> Bool {
        Vector.opaque(
            Vector.sameMask(start + offsets.0, other + offsets.0)
                & Vector.sameMask(start + offsets.1, other + offsets.1)
                & Vector.sameMask(start + offsets.2, other + offsets.2)
                & Vector.sameMask(start + offsets.3, other + offsets.3))
            == 0xFFFF
    }

    /// Copies the bytes to the same offsets from `copy`.
    @inline(__always)
    func copy(to copy: UnsafeMutableRawPointer) {
        let chunks = (vector(offsets.0), vector(offsets.1), vector(offsets.2), vector(offsets.3))
        copy.storeBytes(of: chunks.0, toByteOffset: offsets.0, as: SIMD16<UInt8>.self)
        copy.storeBytes(of: chunks.1, toByteOffset: offsets.1, as: SIMD16<UInt8>.self)
        copy.storeBytes(of: chunks.2, toByteOffset: offsets.2, as: SIMD16<UInt8>.self)
        copy.storeBytes(of: chunks.3, toByteOffset: offsets.3, as: SIMD16<UInt8>.self)
    }

    @inline(__always)
    private func vector(_ offset: Int) -> SIMD16<UInt8> { Vector.load(start + offset) }

    @inline(__always)
    private func union(_ mask: (_ offset: Int) -> UInt64) -> UInt64 {
        mask(offsets.0) | mask(offsets.1) | mask(offsets.2) | mask(offsets.3)
    }
}
