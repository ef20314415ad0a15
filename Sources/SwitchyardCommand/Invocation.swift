import SwitchyardAnalysis
import SwitchyardMatcher
import SwitchyardTooling
import SwitchyardTraffic

/// The arguments of a subcommand.
struct Invocation {
    let arguments: Arguments
    /// The operands as the system passed them, since a URL that is not UTF-8 must be refused and not repaired.
    let rawOperands: [[UInt8]]

    init(_ words: [[UInt8]], for command: any Command.Type) throws(UsageError) {
        let texts = words.map { String(decoding: $0, as: UTF8.self) }
        arguments = try Arguments(
            texts, flags: command.flags.union(["--version", "--no-limits"]), options: command.options)
        rawOperands = arguments.operandIndices.map { words[$0] }
    }

    var ignoresCase: Bool { arguments.has("--ignore-case") }

    /// What `--lenient-slash`, `--ignore-case` and `--origin` ask for.
    func finderOptions() throws(UsageError) -> RouteFinder.Options {
        var origins: Origins = []
        for text in arguments.values("--origin") {
            do {
                origins.append(try Origin(text))
            } catch {
                throw UsageError("the origin '\(text)' \(error.reason)")
            }
        }
        return RouteFinder.Options(
            trailingSlash: arguments.has("--lenient-slash") ? .lenient : .strict,
            ignoresCase: ignoresCase, origins: origins.isEmpty ? nil : origins)
    }

    /// The operands, which must be those that `names` describe.
    func operands(_ names: String..., allowsMore: Bool = false) throws(UsageError) -> [String] {
        let operands = arguments.operands
        guard operands.count >= names.count else { throw UsageError("\(names[operands.count]) is missing") }
        guard allowsMore || operands.count == names.count else {
            throw UsageError("unexpected argument '\(operands[names.count])'")
        }
        return operands
    }

    /// The list that `--urls` names, if it does.
    ///
    /// - Parameter paths: The command's other files.
    func urlList(beside paths: [String]) throws -> URLListReader? {
        let path = try arguments.value("--urls")
        guard (paths + [path]).count(where: { $0 == "-" }) < 2 else {
            throw UsageError("only one of the files can come from standard input")
        }
        guard path != nil || !arguments.has("--column") else { throw UsageError("--column goes with --urls") }
        return try path.map { try URLListReader(path: $0, column: arguments.value("--column")) }
    }

    /// Reads a route file, within the limits unless `--no-limits` lifts them.
    func routeFile(_ path: String, beside other: RouteFile? = nil) throws(InputError) -> RouteFile {
        let file = try RouteFile(path: path, isLimited: !arguments.has("--no-limits"), beside: other)
        // A failed export leaves an empty file, which would pass every check. One that worked states its version.
        guard !file.routes.isEmpty || file.version != nil else {
            throw InputError(
                file: file.name, "the file has no routes; if that is meant, write '# switchyard-routes: 2' in it")
        }
        return file
    }
}
