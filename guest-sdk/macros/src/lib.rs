//! Derive macros for `mobwright-sdk`. Use them through that crate.

use heck::ToSnakeCase;
use proc_macro::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Fields, Variant, parse_macro_input};

/// Makes a plain enum the goal type of a brain.
///
/// `HuntTarget` is named `hunt_target` in events and saves. Mark a goal `#[goal(passive)]` to have
/// the planner asked as soon as a target turns up; a variant called `Wander` is passive anyway.
#[proc_macro_derive(Goal, attributes(goal))]
pub fn derive_goal(input: TokenStream) -> TokenStream {
    expand(&parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(input: &DeriveInput) -> syn::Result<proc_macro2::TokenStream> {
    let Data::Enum(goals) = &input.data else {
        return Err(Error::new_spanned(&input.ident, "a goal type must be an enum"));
    };
    if let Some(variant) = goals.variants.iter().find(|variant| !matches!(variant.fields, Fields::Unit)) {
        return Err(Error::new_spanned(variant, "a goal holds no fields; keep them on the blackboard"));
    }
    let goal_type = &input.ident;
    let variants: Vec<_> = goals.variants.iter().map(|variant| &variant.ident).collect();
    let names = variants.iter().map(|variant| variant.to_string().to_snake_case());
    let passive = goals.variants.iter().map(is_passive).collect::<syn::Result<Vec<bool>>>()?;
    let indices = 0..variants.len();
    Ok(quote! {
        impl ::mobwright_sdk::Goal for #goal_type {
            const ALL: &'static [Self] = &[#(Self::#variants),*];

            fn index(self) -> usize {
                match self { #(Self::#variants => #indices),* }
            }

            fn name(self) -> &'static str {
                match self { #(Self::#variants => #names),* }
            }

            fn is_passive(self) -> bool {
                match self { #(Self::#variants => #passive),* }
            }
        }
    })
}

fn is_passive(variant: &Variant) -> syn::Result<bool> {
    let mut passive = variant.ident == "Wander";
    for attribute in variant.attrs.iter().filter(|attribute| attribute.path().is_ident("goal")) {
        attribute.parse_nested_meta(|option| {
            if !option.path.is_ident("passive") {
                return Err(option.error("expected `passive`"));
            }
            passive = true;
            Ok(())
        })?;
    }
    Ok(passive)
}
