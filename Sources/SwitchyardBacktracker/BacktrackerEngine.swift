import SwitchyardRegex

extension RegexEngine {
    /// The engine for Apple's platforms, which have no PCRE2 that an app may link.
    ///
    /// It backtracks in Swift, and asks `NSRegularExpression` only which characters have a Unicode property. That class
    /// cannot run the regex itself: it reports progress once in 10,000 steps, each of which may read the whole subject,
    /// and it reads many constructs otherwise than PCRE2 does.
    package static let backtracker: RegexEngine = RegexEngine(name: "backtracker") { source in
        do throws(RegexError) {
            let tree = try RegexTree(source) { UnicodeProperty.scalars(named: $0) != nil }
            let program = RegexProgram(tree)
            let handle = RegexHandle(
                context: Unmanaged.passRetained(program).toOpaque(), scanCost: Backtracker.scanCost
            ) { context, subject, count, stepLimit in
                let program = Unmanaged<RegexProgram>.fromOpaque(context).takeUnretainedValue()
                return Backtracker.run(program, on: subject, count: count, stepLimit: stepLimit).rawValue
            }
            return .success(
                CompiledRegex(handle, byteCount: program.byteCount) { Unmanaged<RegexProgram>.fromOpaque($0).release() }
            )
        } catch {
            return .failure(error)
        }
    }
}
