/// Numbers distinct byte strings from zero, in the order in which they are first seen.
struct KeyTable {
    private struct Slot {
        var hash: UInt32 = 0
        /// One more than the key's number; zero in an empty slot.
        var entry: UInt32 = 0
    }

    private var slots: [Slot] = Array(repeating: Slot(), count: 16)
    private var keys: [Bytes] = []
    private let arena: Arena = Arena()

    /// A copy of the key that is aligned for any plain data and lives as long as the table.
    subscript(number: Int) -> Bytes { keys[number] }

    /// A new key gets the next number, which equals the count of the keys before it.
    mutating func number(of key: Bytes) -> Int {
        let hash: UInt32 = UInt32(truncatingIfNeeded: key.hash(seed: 0))
        var index: Int = Int(truncatingIfNeeded: hash) & (slots.count - 1)
        while slots[index].entry != 0 {
            let number: Int = Int(slots[index].entry) - 1
            if slots[index].hash == hash, keys[number].equals(key) { return number }
            index = (index + 1) & (slots.count - 1)
        }
        keys.append(arena.copy(key))
        slots[index] = Slot(hash: hash, entry: UInt32(keys.count))
        if keys.count * 2 > slots.count { grow() }
        return keys.count - 1
    }

    mutating func number(of key: [some FixedWidthInteger]) -> Int {
        key.withUnsafeBytes { $0.withMemoryRebound(to: UInt8.self) { number(of: Bytes($0)) } }
    }

    private mutating func grow() {
        var larger: [Slot] = Array(repeating: Slot(), count: slots.count * 4)
        for slot in slots where slot.entry != 0 {
            var index: Int = Int(truncatingIfNeeded: slot.hash) & (larger.count - 1)
            while larger[index].entry != 0 { index = (index + 1) & (larger.count - 1) }
            larger[index] = slot
        }
        slots = larger
    }
}

/// A reusable buffer in which a key is put together.
struct KeyWriter: ~Copyable {
    /// More than any key made from one pattern.
    private static var capacity: Int { 16 * PatternParser.byteLimit }

    private let start: UnsafeMutableRawPointer = .allocate(byteCount: capacity, alignment: 16)
    var count: Int = 0

    deinit { start.deallocate() }

    var bytes: Bytes { Bytes(start: start.assumingMemoryBound(to: UInt8.self), count: count) }

    @inline(__always)
    mutating func write<Value: BitwiseCopyable>(_ value: Value) {
        precondition(count &+ MemoryLayout<Value>.size <= Self.capacity)
        start.storeBytes(of: value, toByteOffset: count, as: Value.self)
        count &+= MemoryLayout<Value>.size
    }

    @inline(__always)
    mutating func write(contentsOf bytes: Bytes) {
        precondition(count &+ bytes.count <= Self.capacity)
        (start + count).copyMemory(from: bytes.start, byteCount: bytes.count)
        count &+= bytes.count
    }
}
