import SwitchyardRegex

extension RouteTable {
    /// Gathers routes for a table.
    public struct Builder {
        private var routes: RouteList = RouteList()
        private var values: ContiguousArray<Value> = []
        private let engine: RegexEngine

        /// Makes an empty builder.
        public init() { self.init(regexEngine: .platformDefault) }

        package init(regexEngine: RegexEngine) { engine = regexEngine }

        /// Parses a pattern and adds its route. If that throws, the builder is as it was.
        public mutating func add(
            _ pattern: String, method: RequestMethod? = nil, priority: Int = 0, value: Value
        ) throws(PatternError) {
            try routes.add(pattern, engine: engine, method: method, priority: priority)
            values.append(value)
        }

        /// Adds a route.
        public mutating func add(_ pattern: RoutePattern, method: RequestMethod? = nil, priority: Int = 0, value: Value)
        {
            routes.add(pattern.parsed, method: method, priority: priority)
            values.append(value)
        }

        /// Compiles the routes added so far. The builder can be used further.
        ///
        /// With `ignoringCase`, the literal text of a path matches in any ASCII case, while values keep theirs, and so
        /// do the query and what a constraint sees.
        ///
        /// - Throws: If the tree would be larger than 4 GiB.
        public func compile(
            trailingSlash: TrailingSlash = .strict, ignoringCase: Bool = false, pathValues: PathValues = .checked
        ) throws -> RouteTable {
            try compile(
                trailingSlash: trailingSlash, ignoringCase: ignoringCase, pathValues: pathValues,
                trustsStringLayout: true)
        }

        /// Tests pass false to get the table that a platform with an unknown layout of `String` would.
        package func compile(
            trailingSlash: TrailingSlash, ignoringCase: Bool = false, pathValues: PathValues = .checked,
            trustsStringLayout: Bool
        ) throws -> RouteTable {
            let options = TreeOptions(
                isLenient: trailingSlash == .lenient, ignoresCase: ignoringCase, checksValues: pathValues == .checked,
                usesStringWords: trustsStringLayout && SmallString.hasKnownLayout)
            let storage = try TreeCompiler.compile(ignoringCase ? routes.lowercased : routes, options: options)
            let ranked = storage.withHandle {
                ContiguousArray($0.header.rankedVariants.lazy.map { values[Int($0.route)] })
            }
            return RouteTable(storage: storage, values: ranked)
        }
    }
}

extension RouteTable.Builder: Sendable where Value: Sendable {}
