/// The values that routes, or rules, ask of each query key.
struct QueryValues<Value: Hashable> {
    /// With no more values than this for a key, trying them all is quicker than picking some.
    private static var fewValues: Int { 8 }

    private struct Key {
        let values: [Value]
        let distinct: [Value]
        /// By the path of the route or rule that asks for each of `values`.
        let paths: AffixIndex
    }

    private let keys: [String: Key]

    init(_ demands: [(key: String, value: Value, pathAffixes: [Word])]) {
        keys = Dictionary(grouping: demands, by: \.key).mapValues { demands in
            let values = demands.map(\.value)
            return Key(values: values, distinct: values.distinct, paths: AffixIndex(demands.map(\.pathAffixes)))
        }
    }

    /// The distinct values that are asked of a key on a path with these affixes, and perhaps some more.
    func values(for name: String, near pathAffixes: [Word]) -> [Value] {
        guard let key = keys[name] else { return [] }
        guard key.distinct.count > Self.fewValues else { return key.distinct }
        return key.paths.members(agreeingWith: pathAffixes).sorted().map { key.values[$0] }.distinct
    }
}
