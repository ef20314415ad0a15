import CSwitchyardVector

/// Questions about sixteen bytes at once. Bit i of an answer stands for byte i.
enum Vector {
    @inline(__always)
    static func load(_ bytes: UnsafeRawPointer) -> SIMD16<UInt8> { bytes.loadUnaligned(as: SIMD16<UInt8>.self) }

    @inline(__always)
    static func mask(_ bytes: SIMD16<UInt8>, from first: UInt8, through last: UInt8) -> UInt64 {
        UInt64(switchyard_mask(bytes, first, last))
    }

    @inline(__always)
    static func mask(_ bytes: SIMD16<UInt8>, equalTo value: UInt8) -> UInt64 {
        mask(bytes, from: value, through: value)
    }

    /// The smaller byte of each lane.
    @inline(__always)
    static func least(_ first: SIMD16<UInt8>, _ second: SIMD16<UInt8>) -> SIMD16<UInt8> {
        switchyard_least(first, second)
    }

    /// The first `count` bytes, at most sixteen, and `filler` in place of the others.
    @inline(__always)
    static func load(_ bytes: UnsafeRawPointer, count: Int, filler: UInt8) -> SIMD16<UInt8> {
        switchyard_fill(load(bytes), UInt8(truncatingIfNeeded: count), filler)
    }

    /// The bytes that lie in the ranges of a table made by `rangeTable` and kept in an arena.
    @inline(__always)
    static func rangeMask(_ bytes: UnsafeRawPointer, ranges: UnsafeRawPointer) -> UInt64 {
        assert(Int(bitPattern: ranges).isMultiple(of: 16))
        return UInt64(switchyard_table_mask(load(bytes), ranges.assumingMemoryBound(to: SIMD16<UInt8>.self)))
    }

    /// The bytes that are the same at two places.
    @inline(__always)
    static func sameMask(_ first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> UInt64 {
        mask(load(first) ^ load(second), equalTo: 0)
    }

    /// Joins the masks of four vectors in a row.
    @inline(__always)
    static func wideMask(_ bytes: UnsafeRawPointer, _ mask: (SIMD16<UInt8>) -> UInt64) -> UInt64 {
        mask(load(bytes)) | mask(load(bytes + 16)) &<< 16 | mask(load(bytes + 32)) &<< 32
            | mask(load(bytes + 48)) &<< 48
    }

    @inline(__always)
    static func wideMask(_ bytes: UnsafeRawPointer, equalTo value: UInt8) -> UInt64 {
        wideMask(bytes) { mask($0, equalTo: value) }
    }

    /// The ends of the segments among sixty-four bytes of padded text: its slashes, and its own end if that is there.
    @inline(__always)
    static func segmentEnds(in text: Bytes, from offset: Int) -> UInt64 {
        segmentEnds(slashes: wideMask(text.start + offset, equalTo: .slash), remaining: text.count &- offset)
    }

    @inline(__always)
    static func segmentEnds(slashes: UInt64, remaining: Int) -> UInt64 {
        let end = endBit(remaining)
        return slashes & (end &- 1) | end
    }

    /// The bit for a place, or zero if the place is past the mask.
    @inline(__always)
    static func endBit(_ distance: Int) -> UInt64 {
        UInt64(distance < 64 ? 1 : 0) &<< UInt64(truncatingIfNeeded: distance)
    }

    /// Returns the number, and hides it from the optimiser. That stops it from turning a choice into a branch, from
    /// unrolling a short loop, and from regrouping arithmetic.
    @inline(__always)
    static func opaque<Number: FixedWidthInteger>(_ number: Number) -> Number {
        Number(truncatingIfNeeded: switchyard_opaque(UInt64(truncatingIfNeeded: number)))
    }

    @inline(__always)
    static func opaque(_ pointer: UnsafeMutablePointer<UInt8>) -> UnsafeMutablePointer<UInt8> {
        UnsafeMutablePointer(bitPattern: opaque(UInt(bitPattern: pointer))).unsafelyUnwrapped
    }

    /// A choice that the compiler is told not to turn into a branch.
    @inline(__always)
    static func select(ifZero test: UInt64, _ first: UInt, else second: UInt) -> UInt {
        switchyard_select_if_zero(test, first, second)
    }

    @inline(__always)
    static func select(ifZero test: UInt64, _ first: UInt64, else second: UInt64) -> UInt64 {
        #if _pointerBitWidth(_64)
            UInt64(select(ifZero: test, UInt(first), else: UInt(second)))
        #else
            test == 0 ? first : second
        #endif
    }

    /// The byte values from `first` through `first + extra`.
    typealias ByteRange = (first: UInt8, extra: UInt8)

    static var rangesInTable: Int { 4 }
    static var rangeTableSize: Int { 32 * rangesInTable }

    static func ranges(where isMember: (UInt8) -> Bool) -> [ByteRange] {
        var ranges: [ByteRange] = []
        for byte in UInt8.min...UInt8.max where isMember(byte) {
            if byte > 0, isMember(byte - 1) { ranges[ranges.count - 1].extra += 1 } else { ranges.append((byte, 0)) }
        }
        return ranges
    }

    /// The table for the ranges of each of sixteen lanes. Each lane has from one to `rangesInTable` ranges.
    static func rangeTable(lanes: some Sequence<ArraySlice<ByteRange>>) -> [UInt8] {
        var table = [UInt8](repeating: 0, count: rangeTableSize)
        for (lane, ranges) in lanes.enumerated() {
            for row in 0..<rangesInTable {
                let range = ranges[ranges.startIndex + row % ranges.count]
                table[32 * row + lane] = range.first
                table[32 * row + 16 + lane] = range.extra
            }
        }
        return table
    }
}

extension UnsafeRawPointer {
    /// Eight bytes, the first of them lowest.
    @inline(__always)
    func word(at offset: Int) -> UInt64 { UInt64(littleEndian: loadUnaligned(fromByteOffset: offset, as: UInt64.self)) }

    /// Four bytes, the first of them lowest.
    @inline(__always)
    func halfWord(at offset: Int) -> UInt64 {
        UInt64(UInt32(littleEndian: loadUnaligned(fromByteOffset: offset, as: UInt32.self)))
    }
}
