extension RouteTable {
    /// Lends the winning route to a closure, and returns its result. Nil if `match` would be.
    ///
    /// This is the fastest way to find a route and read its parameters: it allocates nothing and makes no strings.
    @inlinable @inline(__always)
    public func withMatch<Result>(
        _ url: String, method: RequestMethod? = nil, _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> Result? {
        try lend({ $0.find(url, method: method, in: $1) }, to: body, else: { _, _ in nil })
    }

    /// The same for a URL that arrived as bytes. Nil also if they are not UTF-8.
    @inlinable @inline(__always)
    public func withMatch<Result>(
        utf8 bytes: some Collection<UInt8>, method: RequestMethod? = nil,
        _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> Result? {
        try lend(
            { tree, workspace in bytes.withURLBytes { tree.find($0, method: tree.id(of: method), in: workspace) } },
            to: body, else: { _, _ in nil })
    }

    /// Lends the winning route to a closure as `withMatch` does, or gives the reason why there is none.
    @inlinable @inline(__always)
    public func withLookup<Result>(
        _ url: String, method: RequestMethod? = nil, _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> LentLookup<Result> {
        try lend(
            { $0.find(url, method: method, in: $1) }, to: { .matched(try body($0)) },
            else: { LentLookup($0.miss($1, url: url, method: method)) })
    }

    /// The same for a URL that arrived as bytes, which is refused if they are not UTF-8.
    @inlinable @inline(__always)
    public func withLookup<Result>(
        utf8 bytes: some Collection<UInt8>, method: RequestMethod? = nil,
        _ body: (borrowing LentMatch<Value>) throws -> Result
    ) rethrows -> LentLookup<Result> {
        try lend(
            { tree, workspace in bytes.withURLBytes { tree.find($0, method: tree.id(of: method), in: workspace) } },
            to: { .matched(try body($0)) },
            else: { tree, code in bytes.withURLBytes { LentLookup(tree.miss(code, url: $0, method: method)) } })
    }

    /// Runs a lookup, and lends its winner to `body`. Without a winner, `miss` gets the `Failure`.
    @inlinable @inline(__always)
    func lend<Result>(
        _ find: (TreeHandle, Workspace) -> LookupResult, to body: (borrowing LentMatch<Value>) throws -> Result,
        else miss: (TreeHandle, _ code: Int) -> Result
    ) rethrows -> Result {
        try storage.withHandle { tree in
            try Workspace.with { workspace in
                let result = find(tree, workspace)
                guard result.rank >= 0 else { return miss(tree, result.rank) }
                defer { if _slowPath(result.has(.isBorrowed)) { workspace.giveBack() } }
                return try body(LentMatch(value: values[result.rank], values: LentValues(result, in: workspace)))
            }
        }
    }
}
