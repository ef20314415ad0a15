import SwitchyardMatcher

/// A string literal that stands where Switchyard takes a pattern.
struct PatternUse {
    enum Role: Equatable {
        /// In the static property of this name.
        case property(String)
        /// An argument of a method that has the name of one of the router's.
        case argument
        /// The `to:` of a redirect, which is never relative and may have a fragment.
        case redirectTarget
        /// The argument of `RoutePattern(_:)`.
        case initializer
    }

    let literal: StringLiteral
    let role: Role
}

extension Program {
    /// A bad pattern in a route type is an error. One in a call is a warning, because only the name of the method is
    /// known, and it may belong to another type.
    func diagnostic(for use: PatternUse, in container: Declaration) -> Diagnostic? {
        var severity = Diagnostic.Severity.warning
        if case .property(let name) = use.role {
            let supertypes = symbol(of: container).map(lineage) ?? []
            guard supertypes.contains(name == "patterns" ? .routeSet : .route) else { return nil }
            severity = .error
        } else if !imports(in: container).contains("SwitchyardMatcher") {
            return nil
        }
        guard let (index, message) = use.fault else { return nil }
        let offset = use.literal.offsets[min(max(index, 0), use.literal.offsets.count - 1)]
        return container.file.diagnostic(
            severity, at: offset, "bad pattern '\(use.literal.text.shortened)': \(message)")
    }
}

extension PatternUse {
    /// What is wrong with the pattern, and the index of the scalar where that shows.
    fileprivate var fault: (index: Int, message: String)? {
        let text = role == .redirectTarget ? RoutePattern.splittingFragment(of: literal.text).pattern : literal.text
        let isRooted = text.utf8.first == UInt8(ascii: "/") || ParsedURL(text).hasSchemeOrAuthority
        // The slash stands for the prefix of a group or a route set.
        let prefix = isRooted || role == .redirectTarget || role == .initializer ? "" : "/"
        do {
            _ = try RoutePattern(prefix + text)
        } catch {
            return (error.column - 1 - prefix.count, "\(error.reason); \(error.cure)")
        }
        guard role == .redirectTarget, !isRooted else { return nil }
        return (0, "it has no group's prefix before it; start it with a slash or a scheme")
    }
}
