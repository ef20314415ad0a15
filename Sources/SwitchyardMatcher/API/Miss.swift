/// Why a lookup has no winner.
@usableFromInline typealias Miss = LentLookup<Never>

extension RouteLookup {
    @inlinable
    init(_ miss: Miss) {
        switch miss {
        case .methodNotAllowed(let methods): self = .methodNotAllowed(methods)
        case .notFound: self = .notFound
        case .refused(let refusal): self = .refused(refusal)
        }
    }
}

extension LentLookup {
    @inlinable
    init(_ miss: Miss) {
        switch miss {
        case .methodNotAllowed(let methods): self = .methodNotAllowed(methods)
        case .notFound: self = .notFound
        case .refused(let refusal): self = .refused(refusal)
        }
    }
}
