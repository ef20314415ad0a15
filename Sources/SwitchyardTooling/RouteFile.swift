import SwitchyardMatcher

/// A route file: one `[METHOD ]PATTERN` a line, with blank lines and `#` comments. Or the operations of an OpenAPI
/// document in JSON.
package struct RouteFile: Sendable {
    package struct Route: Sendable {
        package let line: Int
        /// The column where the pattern starts.
        package let column: Int
        package let method: RequestMethod?
        /// The pattern as the file has it. `pattern` is spelled otherwise if only version 1 allows this text.
        package let written: String
        package let pattern: RoutePattern
        /// What the last comment above the route says, if an export wrote it.
        package var priority: Int = 0
        package var isConditional: Bool = false

        /// The route as a line of a route file.
        package var text: String { method.map { "\($0.name) \(written)" } ?? written }
    }

    /// The newest format that this release reads, and that of a file which does not state its own in a comment such as
    /// `# switchyard-routes: 2`.
    package static let formatVersion: Int = 2

    package let name: String
    package private(set) var routes: [Route] = []
    /// Nil if the file has no limits.
    private var size: Size?
    /// The name of the file that shares its limits.
    private let companion: String?
    /// The version that the file states.
    package private(set) var version: Int?

    /// The routes for a matcher. Each value is an index into `routes`. Version 1 matched without priorities.
    package var entries: [RouteEntry<Int>] { entries(withPriorities: version != 1) }

    /// The routes that may pass a URL on. Version 1 knew none.
    package var conditional: Set<Int> { version == 1 ? [] : Set(routes.indices.filter { routes[$0].isConditional }) }

    package func entries(withPriorities: Bool) -> [RouteEntry<Int>] {
        routes.enumerated().map {
            RouteEntry($1.pattern, method: $1.method, priority: withPriorities ? $1.priority : 0, value: $0)
        }
    }

    /// Reads a file; `-` is standard input.
    ///
    /// - Parameters:
    ///   - isLimited: Whether to refuse a file that passes the limits of ``Size``.
    ///   - other: A file that is held at the same time, and so counts against the same limits.
    package init(path: String, isLimited: Bool = false, beside other: RouteFile? = nil) throws(InputError) {
        let bytes = try isLimited ? Files.read(path, byteLimit: Size.byteLimit, advice: Size.advice) : Files.read(path)
        try self.init(bytes: bytes, name: Files.name(of: path), isLimited: isLimited, beside: other)
    }

    /// Reads the content of a file. The error lists every bad route.
    package init(bytes: [UInt8], name: String, isLimited: Bool = false, beside other: RouteFile? = nil)
        throws(InputError)
    {
        self.name = name
        companion = other?.name
        size = isLimited ? other?.size ?? Size() : nil
        version = try Self.firstVersion(in: LineReader(bytes: bytes, name: name))
        switch version == nil ? try Self.kind(of: LineReader(bytes: bytes, name: name)) : nil {
        case nil:
            try read(LineReader(bytes: bytes, name: name))
        case .json:
            let document = try JSON(bytes: bytes, name: name, valueLimit: isLimited ? Size.valueLimit : .max)
            try OpenAPI(document, name: name).forEachRoute { route throws(InputError) in
                routes.append(route)
                try count(route.pattern, line: route.line, after: [])
            }
        case let kind?:
            throw Self.refusal(of: kind, name: name)
        }
    }

    private mutating func read(_ lines: LineReader) throws(InputError) {
        var lines = lines
        var errors: [Diagnostic] = []
        var comment: String?
        while let line = try lines.next() {
            let source: String
            do {
                source = try line.text(file: name)
            } catch {
                // A wrong encoding spoils the whole file, so one message about it is enough.
                throw InputError(errors + error.diagnostics)
            }
            if line.bytes.contains(0) {
                let column = source.unicodeScalars.prefix { $0 != "\0" }.count + 1
                let message = "unsupported encoding: line \(line.number) holds a NUL byte; save the file as UTF-8 text"
                throw InputError(errors + [diagnostic(message, line: line.number, column: column)])
            }
            let content = line.bytes.drop(while: \.isBlank)
            if content.first == UInt8(ascii: "#") {
                try adoptVersion(on: line)
                comment = source
            } else if !content.isEmpty {
                let error = addRoute(on: line, source: source, below: comment)
                if let error { errors.append(error) }
                try count(error == nil ? routes.last?.pattern : nil, line: line.number, after: errors)
            }
        }
        guard errors.isEmpty else { throw InputError(errors) }
    }

    private mutating func count(_ pattern: RoutePattern?, line: Int, after errors: [Diagnostic]) throws(InputError) {
        size?.add(pattern)
        guard let limit = size?.excess else { return }
        let subject = companion.map { "together with \($0), the file" } ?? "the file"
        let message = "\(subject) passes the limit of \(limit) here; \(Size.advice)"
        throw InputError(errors.prefix(10) + [diagnostic(message, line: line, column: 1)])
    }

    private mutating func addRoute(on line: LineReader.Line, source: String, below comment: String?) -> Diagnostic? {
        let request = RequestLine(line.bytes)
        let text = String(decoding: request.target, as: UTF8.self)
        let column = request.target.startIndex - line.bytes.startIndex + 1
        if version != 1, let method = request.method, method == "ANY" || method == "ALL" {
            let message = "'\(method.name)' would be a method of that name; leave it out to accept any method"
            return diagnostic(message, line: line.number, column: 1, source: source)
        }
        let pattern: RoutePattern
        do {
            pattern = try version == 1 ? RoutePattern(upgrading: text) : RoutePattern(text)
        } catch {
            let message = "\(error.reason); \(error.cure)"
            return diagnostic(message, line: line.number, column: column + error.column - 1, source: source)
        }
        var route = Route(line: line.number, column: column, method: request.method, written: text, pattern: pattern)
        route.adopt(comment)
        routes.append(route)
        return nil
    }

    private static func firstVersion(in lines: LineReader) throws(InputError) -> Int? {
        var lines = lines
        while let line = try lines.next() {
            if let version = version(statedOn: line) { return version }
        }
        return nil
    }

    private static func version(statedOn line: LineReader.Line) -> Int? {
        let content = line.bytes.drop(while: \.isBlank)
        guard content.first == UInt8(ascii: "#") else { return nil }
        let words = content.dropFirst().split(maxSplits: 3, whereSeparator: \.isBlank)
        guard words.count == 2, words[0].elementsEqual("switchyard-routes:".utf8) else { return nil }
        return Int(String(decoding: words[1], as: UTF8.self))
    }

    /// Files that were joined with `cat` may state a version each.
    private mutating func adoptVersion(on line: LineReader.Line) throws(InputError) {
        guard let stated = Self.version(statedOn: line) else { return }
        version = stated
        guard stated > Self.formatVersion else { return }
        let message =
            "the file has format \(stated) and this release reads up to \(Self.formatVersion); update Switchyard"
        throw InputError([diagnostic(message, line: line.number, column: 1)])
    }

    private func diagnostic(_ message: String, line: Int, column: Int, source: String? = nil) -> Diagnostic {
        Diagnostic(file: name, place: TextPlace(line: line, column: column), message: message, source: source)
    }
}

extension RouteFile.Route {
    /// An export has a comment such as `# screen at Shop/Cart.swift:12, priority 2, conditional` above each route.
    fileprivate mutating func adopt(_ comment: String?) {
        guard let comment, comment.utf8.contains(UInt8(ascii: ",")) else { return }
        let notes = comment.split(separator: ",").map { $0.split(whereSeparator: \.isWhitespace) }
        guard notes[0].count > 3, notes[0][2] == "at" else { return }
        priority = notes.dropFirst().last { $0.count == 2 && $0[0] == "priority" }.flatMap { Int($0[1]) } ?? 0
        isConditional = notes.contains(["conditional"])
    }
}
