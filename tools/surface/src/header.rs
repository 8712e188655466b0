//! The C header. An enum, and a struct that is passed with its size, can grow at the end. Nothing else can change.

use crate::{Facts, bare, pattern};

pub fn facts(header: &str) -> Facts {
    let code = pattern(r#"(?m)^(#.*|extern "C" \{|\} +// extern "C")"#).replace_all(header, "");
    let (code, mut facts) = (bare(&code), Facts::new());
    let (compound, parameter_name) =
        (pattern(r"^typedef (enum|struct) \{(.*)\} (\w+);$"), pattern(r"([ *])\w+(,|\);)"));
    for declaration in pattern(r"[^ ;](?:[^{;]|\{[^}]*\})*;").find_iter(&code).map(|it| it.as_str()) {
        let Some(parts) = compound.captures(declaration) else {
            facts.insert(
                parameter_name.replace_all(declaration, "$1$2").replace(" ,", ",").replace(" )", ")"),
            );
            continue;
        };
        let (sort, name) = (&parts[1], &parts[3]);
        let members = Vec::from_iter(parts[2].split([',', ';']).map(str::trim).filter(|it| !it.is_empty()));
        let has_stride = pattern(&format!(r"\b{name} \*\w+, size_t stride")).is_match(&code);
        if sort == "enum" || members.first() == Some(&"size_t size") || has_stride {
            facts.extend(
                members.iter().enumerate().map(|(at, member)| format!("{sort} {name} has at {at}: {member}")),
            );
        } else {
            facts.insert(format!("{sort} {name} is exactly: {}", members.join("; ")));
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    fn breaks(old: &str, new: &str) -> bool {
        let header = include_str!("../../../host/capi/include/mobwright.h");
        assert!(header.contains(old), "{old}");
        !super::facts(header).is_subset(&super::facts(&header.replacen(old, new, 1)))
    }

    #[test]
    fn a_changed_function_a_moved_member_or_a_grown_fixed_struct_breaks() {
        assert!(breaks("mw_tick(mw_host *host)", "mw_tick(mw_host *host, int times)"));
        assert!(breaks("mw_result mw_tick(mw_host *host);", ""));
        assert!(breaks("MW_SLOT_HEAD,", "MW_SLOT_HAT, MW_SLOT_HEAD,"));
        assert!(breaks("MW_NONE = 1", "MW_NONE = 2"));
        assert!(breaks("uint64_t seed;", "uint32_t seed;"));
        assert!(breaks("} mw_vec3;", "double w; } mw_vec3;"));
    }

    #[test]
    fn growth_at_the_end_and_a_renamed_parameter_do_not() {
        assert!(!breaks("} mw_slot;", "MW_SLOT_BACK, } mw_slot;"));
        assert!(!breaks("} mw_host_config;", "uint64_t more; } mw_host_config;"));
        assert!(!breaks("} mw_body;", "uint64_t more; } mw_body;"));
        assert!(!breaks("mw_tick(mw_host *host);", "mw_tick(mw_host *world); void mw_rest(void);"));
    }
}
