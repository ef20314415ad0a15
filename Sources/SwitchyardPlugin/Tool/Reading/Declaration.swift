/// A type's name with those before it, such as `["Switchyard", "RouteModule"]`.
typealias TypePath = [String]

enum Access: Comparable {
    case `private`, `internal`, package, `public`

    init?(_ modifier: String) {
        switch modifier {
        case "private", "fileprivate": self = .private
        case "internal": self = .internal
        case "package": self = .package
        case "public", "open": self = .public
        default: return nil
        }
    }
}

/// A type, an extension, a block of code or a file, with what the plugin needs to know of its contents.
final class Declaration {
    enum Kind: String {
        case `struct`, `class`, `enum`, actor, `protocol`, `extension`
        /// Also an associated type, which stands for its constraints.
        case alias = "typealias"
        case block = "{"
        case file = ""
    }

    struct Initializer {
        let access: Access
        let isConvenience: Bool
        /// Whether plain `Type()` calls it: no argument, `try`, `await` or unwrapping is needed.
        let isPlain: Bool
    }

    struct Import {
        let module: String
        let access: Access?
        let isExported: Bool
    }

    let kind: Kind
    let file: SourceFile
    private(set) weak var parent: Declaration?
    private(set) var children: [Declaration] = []

    /// One name, except for an extension.
    var path: TypePath = []
    /// The name as written, backticks included.
    var nameAsWritten: String = ""
    var offset: Int = 0
    var supertypes: [TypePath] = []
    var access: Access = .internal
    var isGeneric: Bool = false
    var isIgnored: Bool = false
    /// The `#if` conditions that must all hold for it to exist.
    var conditions: [Condition] = []
    /// What `#available` must check before it is used, such as `iOS 17, *`.
    var availability: [String] = []

    var imports: [Import] = []
    var initializers: [Initializer] = []
    /// Whether a stored property lacks an initial value.
    var needsArguments: Bool = false
    var patternUses: [PatternUse] = []

    init(_ kind: Kind, in file: SourceFile) {
        self.kind = kind
        self.file = file
    }

    convenience init(_ kind: Kind, in parent: Declaration) {
        self.init(kind, in: parent.file)
        self.parent = parent
        parent.children.append(self)
    }

    /// Whether values of it can be made.
    var isConcrete: Bool { [.struct, .class, .enum, .actor].contains(kind) }
    var isCode: Bool { kind == .block || kind == .file }

    /// This and all that it is inside, ending with the file.
    var outward: [Declaration] { Array(sequence(first: self) { $0.parent }) }

    /// This and all that is inside it.
    var inward: [Declaration] { [self] + children.flatMap(\.inward) }
}

/// A condition of `#if`.
struct Condition: Equatable {
    static let never: Condition = Condition(code: "false")

    let code: String
    /// The first flag in it that each target sets for itself, such as `BETA`.
    var setting: String?

    var negated: Condition { Condition(code: "!(\(code))", setting: setting) }
}

extension Condition {
    init(_ tokens: [Token]) { self.init(code: tokens.code, setting: Self.setting(in: tokens)) }

    private static func setting(in tokens: [Token]) -> String? {
        let shared = [
            "os", "arch", "targetEnvironment", "canImport", "compiler", "hasAttribute", "DEBUG", "true", "false",
        ]
        for (index, token) in tokens.enumerated() {
            if token.kind == .word, !shared.contains(token.text) { return token.text }
            let isArgument = index > 0 && tokens[index - 1].kind == .word
            if !isArgument, let found = setting(in: token.children) { return found }
        }
        return nil
    }
}
