extension RouteTable {
    /// Lends the winning route to a closure, and returns its result. Nil if `match` would be.
    ///
    /// This is the fastest way to find a route and read its parameters: it allocates nothing and makes no strings.
    @inlinable @inline(__always)
    public func withMatch<Result>(
        _ url: String, method: RequestMethod? = nil, _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> Result? {
        try find({ $0.find(url, method: method, in: $1) }, then: { try body(lent($0)) }, else: { _, _ in nil })
    }

    /// The same for a URL that arrived as bytes. Nil also if they are not UTF-8.
    @inlinable @inline(__always)
    public func withMatch<Result>(
        utf8 bytes: some Collection<UInt8>, method: RequestMethod? = nil,
        _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> Result? {
        try find(
            { tree, workspace in bytes.withURLBytes { tree.find($0, method: tree.id(of: method), in: workspace) } },
            then: { try body(lent($0)) }, else: { _, _ in nil })
    }

    /// Lends the winning route to a closure as `withMatch` does, or gives the reason why there is none.
    @inlinable @inline(__always)
    public func withLookup<Result>(
        _ url: String, method: RequestMethod? = nil, _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> LentLookup<Result> {
        try find(
            { $0.find(url, method: method, in: $1) }, then: { .matched(try body(lent($0))) },
            else: { LentLookup($0.miss($1, url: url, method: method)) })
    }

    /// The same for a URL that arrived as bytes, which is refused if they are not UTF-8.
    @inlinable @inline(__always)
    public func withLookup<Result>(
        utf8 bytes: some Collection<UInt8>, method: RequestMethod? = nil,
        _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> LentLookup<Result> {
        try find(
            { tree, workspace in bytes.withURLBytes { tree.find($0, method: tree.id(of: method), in: workspace) } },
            then: { .matched(try body(lent($0))) },
            else: { tree, code in bytes.withURLBytes { LentLookup(tree.miss(code, url: $0, method: method)) } })
    }

    @inlinable @inline(__always)
    func lent(_ found: LentValues) -> LentMatch<Value> { LentMatch(value: values[found.result.rank], values: found) }
}
