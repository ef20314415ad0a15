/// Finds the bytes of a URL that a lookup must attend to: `?`, `#`, `%`, NUL and the dot.
///
/// A byte's weight is the byte with one bit flipped. All of these but `?` weigh less than the slash, the hyphen and
/// every letter and digit. So one comparison finds them, along with some rare bytes that need no attention.
struct Marks {
    private let flippedBit: SIMD16<UInt8>
    /// The same with the seven low bits inverted, which makes the lightest bytes the largest signed numbers.
    private let invertedBits: SIMD16<UInt8>

    private static var dotWeight: UInt8 { .dot ^ 2 }

    /// Dots matter only to a table that takes values and checks them. Without the flip they are not found.
    init(findsDots: Bool) {
        flippedBit = SIMD16(repeating: findsDots ? 2 : 0)
        invertedBits = flippedBit ^ 0x7F
    }

    @inline(__always)
    func weights(of bytes: SIMD16<UInt8>) -> SIMD16<UInt8> { bytes ^ flippedBit }

    /// The bytes that may be marks. One signed comparison takes fewer instructions than a weight does.
    @inline(__always)
    func mask(of bytes: SIMD16<UInt8>) -> UInt64 {
        Vector.mask(bytes ^ invertedBits, from: Self.dotWeight ^ 0x7F, through: 0x7F)
            | Vector.mask(bytes, equalTo: .question)
    }

    /// The lanes that may hold `#`, `%` or NUL.
    @inline(__always)
    static func belowDot(_ weights: SIMD16<UInt8>) -> UInt64 { Vector.mask(weights, from: 0, through: dotWeight - 1) }

    /// Whether a URL that has nothing `belowDot` may have a dot, given the least weight in each lane.
    @inline(__always)
    static func mayHaveDot(_ weights: SIMD16<UInt8>) -> Bool { Vector.mask(weights, equalTo: dotWeight) != 0 }
}
