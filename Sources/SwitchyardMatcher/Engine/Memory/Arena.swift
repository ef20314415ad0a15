/// Owns plain data that never moves, and the objects that such data points into. It is filled by one thread and only
/// read afterwards.
final class Arena: @unchecked Sendable {
    private var blocks: [UnsafeMutableRawPointer] = []
    private var objects: [AnyObject] = []
    private var free: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(start: nil, count: 0)
    private(set) var byteCount: Int = 0

    deinit {
        for block in blocks { block.deallocate() }
    }

    func keep(_ object: AnyObject) { objects.append(object) }

    /// Uninitialised memory, in one or more whole sixteens of bytes. Small requests share blocks; a large one starts on a cache line.
    func allocate<Element>(_ type: Element.Type, count: Int) -> UnsafeMutablePointer<Element> {
        let size: Int = (MemoryLayout<Element>.stride * max(count, 1) + 15) & ~15
        if size > 1024 { return block(size).bindMemory(to: type, capacity: count) }
        if free.count < size { free = UnsafeMutableRawBufferPointer(start: block(2048), count: 2048) }
        defer { free = UnsafeMutableRawBufferPointer(rebasing: free[size...]) }
        return free.baseAddress.unsafelyUnwrapped.bindMemory(to: type, capacity: count)
    }

    func store<Element>(_ element: Element) -> UnsafePointer<Element> { store(contentsOf: CollectionOfOne(element)) }

    func store<Element>(contentsOf elements: some Collection<Element>) -> UnsafePointer<Element> {
        let start: UnsafeMutablePointer<Element> = allocate(Element.self, count: elements.count)
        _ = UnsafeMutableBufferPointer(start: start, count: elements.count).initialize(fromContentsOf: elements)
        return UnsafePointer(start)
    }

    func buffer<Element>(of elements: some Collection<Element>) -> UnsafeBufferPointer<Element> {
        UnsafeBufferPointer(start: store(contentsOf: elements), count: elements.count)
    }

    func copy(_ bytes: Bytes) -> Bytes { Bytes(start: store(contentsOf: bytes.buffer), count: bytes.count) }

    private func block(_ size: Int) -> UnsafeMutableRawPointer {
        let isHuge: Bool = size >= HugePages.size
        let block: UnsafeMutableRawPointer = .allocate(byteCount: size, alignment: isHuge ? HugePages.size : 64)
        if isHuge { HugePages.request(for: block, byteCount: size) }
        blocks.append(block)
        byteCount += size
        return block
    }
}
