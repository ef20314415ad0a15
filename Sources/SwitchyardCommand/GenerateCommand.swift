import SwitchyardAnalysis
import SwitchyardMatcher
import SwitchyardTooling

enum GenerateCommand: Command {
    static let name: String = "aasa generate"
    static let summary: String = "Write an apple-app-site-association file for the routes"
    static let flags: Set<String> = ["--ignore-case"]
    static let options: Set<String> = ["--app-id", "--host"]
    static let help: String = """
        Usage: switchyard aasa generate ROUTES --app-id ID --host HOST [--ignore-case]

        Prints an apple-app-site-association file, in the components form, that opens the app
        for the routes which a web link to the host can reach. A warning names each route that
        Apple's wildcards cannot express exactly.

        Options:
          --app-id ID    The team and bundle ID, such as ABCDE12345.com.example.app; may be repeated
          --host HOST    The host that will serve the file, such as example.com
          --ignore-case  Take paths in any case, as a router that ignores case does

        Exit status: 0, or 2 for a wrong call, a bad file, or routes that give no file that Apple would use.
        """

    static func run(_ invocation: Invocation, console: Console) throws -> ExitStatus {
        let path = try invocation.operands("the route file")[0]
        let appIDs = invocation.arguments.values("--app-id")
        guard !appIDs.isEmpty, !appIDs.contains("") else {
            throw UsageError("--app-id is missing; give the team and bundle ID, such as ABCDE12345.com.example.app")
        }
        if let fault = appIDs.lazy.compactMap(AssociationFile.fault(inAppID:)).first { throw UsageError(fault) }
        let (file, site) = try invocation.site(routesAt: path)
        guard !site.isEmpty else {
            throw InputError(
                file: file.name, "no route takes a web link to \(site.host), so the file would open nothing")
        }
        let excess = InputError(
            file: file.name, "the association file would pass Apple's limit of 128 KB; give it fewer, wider routes")
        guard let association = GeneratedAssociation(site: site, appIDs: appIDs) else { throw excess }
        // Indentation and the last line feed count against the limit.
        let texts = [association.document.pretty, association.document.compact]
        guard let text = texts.first(where: { $0.utf8.count < AssociationFile.loadedByteLimit }) else { throw excess }
        for (index, message) in association.warnings {
            let place = TextPlace(line: file.routes[index].line, column: file.routes[index].column)
            Output.report(Diagnostic(.warning, file: file.name, place: place, message: message).description)
        }
        console.output.line(text)
        return .success
    }
}

extension Invocation {
    /// Reads the routes, and picks those that a link to `--host` can reach.
    func site(routesAt path: String) throws -> (RouteFile, HostRoutes) {
        guard let host = try arguments.value("--host") else {
            throw UsageError("--host is missing; give the host that serves the file, such as example.com")
        }
        let parts = URLParts("https://" + host)
        let isName = parts.host.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F && !"*%/\\?#@".utf8.contains($0) }
        guard parts.rawAuthority == host, !parts.hasUserInfo, !parts.host.isEmpty, isName, parts.port ?? 0 < 65536
        else {
            throw UsageError("--host takes one host name in ASCII, such as example.com, not '\(host)'")
        }
        let file = try routeFile(path)
        return (file, try HostRoutes(file.entries, host: parts.host, port: parts.port, ignoringCase: ignoresCase))
    }
}
