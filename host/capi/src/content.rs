//! Kinds, items and blocks.

use std::mem::MaybeUninit;

use mobwright::world::{BlockType, Content, Hazard, Item, Kind, Locomotion, Shape};
use mobwright_world::BlockVariant;

use crate::error::{Result, guard, guard_search, mw_result};
use crate::foreign::{Flag, Mirror, Text, Texts, Unchecked, array, given, mirror};
use crate::handle::{Object, exclusive, free, make, shared};
use crate::sized::{growable, read, read_array};

/// The kinds, items and blocks that a world knows. Adding one replaces its namesake.
pub struct mw_content {
    pub(crate) content: Content,
}

impl Object for mw_content {
    const NAME: &str = "content";
}

fn add(content: *mut mw_content, change: impl FnOnce(&mut Content) -> Result) -> mw_result {
    guard(|| exclusive(content, |it| change(&mut it.content)))
}

/// Makes content with the built-in kinds, items and blocks, which are named as in Minecraft.
#[unsafe(no_mangle)]
pub extern "C" fn mw_content_standard(out: Option<&mut *mut mw_content>) -> mw_result {
    make(out, || Ok(mw_content { content: Content::standard() }))
}

/// Makes content with nothing in it but "air".
#[unsafe(no_mangle)]
pub extern "C" fn mw_content_empty(out: Option<&mut *mut mw_content>) -> mw_result {
    make(out, || Ok(mw_content { content: Content::empty() }))
}

/// How a body gets about.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum mw_locomotion {
    /// On the ground. It wades and floats in water.
    Walk,
    /// Through the air. It keeps out of water.
    Fly,
    /// Through water only.
    Swim,
    /// On the ground and through water.
    Amphibious,
}

mirror!(mw_locomotion, Locomotion, Walk: Walk Fly Swim Amphibious);

/// A kind of creature.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_kind {
    /// The sizeof of this struct.
    pub size: usize,
    /// What it is called.
    pub name: Text,
    /// Of its box, in blocks.
    pub width: f64,
    /// Likewise.
    pub height: f64,
    /// By default 20.
    pub health: f64,
    /// In blocks a tick; by default 0.1.
    pub speed: f64,
    /// The damage of a bare blow.
    pub melee: f64,
    /// The groups that it belongs to, such as "animals". Every list of text ends with NULL, or is NULL.
    pub tags: Texts,
    /// The items that it leaves when it dies.
    pub drops: Texts,
    /// By default it walks.
    pub locomotion: MaybeUninit<mw_locomotion>,
    /// The highest ledge that it walks up; by default 0.6. For none, give -1.
    pub step: f64,
    /// The highest ledge that it jumps on to; by default 1.125. For none, give -1.
    pub jump: f64,
    /// How far its blast reaches, up to 16 blocks. By default it has none.
    pub blast_radius: f64,
    /// The damage at the centre of that.
    pub blast_damage: f64,
}

growable!(mw_kind);

/// Adds a kind of creature.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_content_add_kind(content: *mut mw_content, kind: *const mw_kind) -> mw_result {
    add(content, |content| {
        // SAFETY: the header's contract.
        let kind = unsafe { read(kind, "kind") }?;
        let mut new = Kind::new(kind.name.get("name")?, kind.width, kind.height).melee(kind.melee);
        new.health = given(kind.health).unwrap_or(new.health);
        new.speed = given(kind.speed).unwrap_or(new.speed);
        let ledge = |height: f64| given(height).map(|height| if height == -1.0 { 0.0 } else { height });
        (new.step, new.jump) = (ledge(kind.step).unwrap_or(new.step), ledge(kind.jump).unwrap_or(new.jump));
        (new.blast_radius, new.blast_damage) = (kind.blast_radius, kind.blast_damage);
        new.locomotion = kind.locomotion.get()?;
        (new.tags, new.drops) = (kind.tags.owned("tags")?, kind.drops.owned("drops")?);
        Ok(_ = content.add_kind(new)?)
    })
}

/// A number of an item, such as "damage", "nutrition" or "armor".
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_figure {
    /// What it is called.
    pub name: Text,
    /// Its value.
    pub number: f64,
}

/// A thing that can be carried. Wherever one is named, it may have an enchantment level, as in "iron_sword+2".
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_item {
    /// The sizeof of this struct.
    pub size: usize,
    /// What it is called.
    pub name: Text,
    /// Such as "weapon" or "food".
    pub tags: Texts,
    /// Its numbers.
    pub figures: *const mw_figure,
    /// How many of those there are.
    pub figure_count: usize,
}

growable!(mw_item);

/// Adds an item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_content_add_item(content: *mut mw_content, item: *const mw_item) -> mw_result {
    add(content, |content| {
        // SAFETY: the header's contract.
        let item = unsafe { read(item, "item") }?;
        let mut new = Item::new(item.name.get("name")?);
        new.tags = item.tags.owned("tags")?;
        // SAFETY: likewise.
        for figure in unsafe { array(item.figures, item.figure_count, "figures") }? {
            new = new.with(figure.name.get("a figure's name")?, figure.number);
        }
        Ok(_ = content.add_item(new)?)
    })
}

/// What bodies collide with in a block. Most shapes read properties of its state, such as `facing` or `open`.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum mw_shape {
    /// One box, cut down by "height" and "inset".
    Box,
    /// Nothing to collide with.
    Empty,
    /// Half a block. It reads "type".
    Slab,
    /// It reads "facing", "half" and "shape".
    Stairs,
    /// A thin post 1.5 high, with an arm for each of "north", "east", "south" and "west".
    Fence,
    /// A thicker fence. With `up=false` it has no post.
    Wall,
    /// A thinner fence, 1 high.
    Pane,
    /// A piece of fence that opens. It reads "facing" and "open".
    Gate,
    /// One half of a door. It reads "facing", "half", "hinge" and "open".
    Door,
    /// It reads "facing", "half" and "open".
    Trapdoor,
    /// A panel against a wall. It reads "facing".
    Ladder,
    /// Like snow. It reads "layers".
    Layers,
}

mirror!(mw_shape, Shape, Box: Box Empty Slab Stairs Fence Wall Pane Gate Door Trapdoor Ladder Layers);

/// How a block hurts a body that enters its cell, or stands on top of it.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum mw_hazard {
    /// There is none.
    None,
    /// It hurts much, and sets alight.
    Lava,
    /// It hurts, and sets alight.
    Fire,
    /// It hurts.
    Cactus,
    /// It freezes, as powder snow does.
    Freeze,
    /// It withers, as a wither rose does.
    Wither,
}

mirror!(mw_hazard, Hazard, None: Lava Fire Cactus Freeze Wither);

/// Whether a block stops sight, or light.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum mw_stops {
    /// Whatever it would do otherwise.
    Default,
    /// It does.
    Yes,
    /// It does not.
    No,
}

impl Mirror for mw_stops {
    type Rust = bool;
    const NAME: &str = "mw_stops";
    const ZERO: Self = Self::Default;
    const PAIRS: &[(Self, bool)] = &[(Self::Yes, true), (Self::No, false)];

    fn number(self) -> i32 {
        self as i32
    }
}

/// A collision box, in blocks from the lowest corner of its cell. It is cut off at the cell's sides and bottom, and
/// half a block above its top. Its own top is rounded down to a sixteenth.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_box {
    /// The x, y and z of one corner, then those of the opposite one.
    pub corners: [f64; 6],
}

/// # Safety
/// `start` is NULL or has `count` elements.
unsafe fn boxes(start: *const mw_box, count: usize, name: &str) -> Result<Option<Vec<[f64; 6]>>> {
    // SAFETY: the same promise.
    let boxes = unsafe { array(start, count, name) }?;
    Ok((!start.is_null()).then(|| boxes.iter().map(|it| it.corners).collect()))
}

/// What holds for some states of a block. Where several fit a state, later ones count over earlier ones.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_variant {
    /// The properties of those states, such as "half=top,facing=east|west".
    pub when: Text,
    /// Unless it is NULL, their collision boxes.
    pub boxes: *const mw_box,
    /// How many of those there are. It may be 0.
    pub box_count: usize,
    /// Boxes to add to those that they have.
    pub more_boxes: *const mw_box,
    /// How many of those there are.
    pub more_box_count: usize,
    /// The light that they give, up to 15; by default the block's. For none, give -1.
    pub light: i64,
    /// Whether their boxes stop sight.
    pub stops_sight: MaybeUninit<mw_stops>,
    /// Whether their cells stop light.
    pub stops_light: MaybeUninit<mw_stops>,
}

growable!(mw_variant);

impl mw_variant {
    /// # Safety
    /// Its arrays are as long as it says.
    unsafe fn to_rust(self) -> Result<BlockVariant> {
        let mut variant = BlockVariant::when(self.when.get("when")?);
        // SAFETY: the same promise.
        let (own, more) = unsafe {
            (
                boxes(self.boxes, self.box_count, "boxes")?,
                boxes(self.more_boxes, self.more_box_count, "more_boxes")?,
            )
        };
        variant = own.into_iter().fold(variant, BlockVariant::boxes).more_boxes(more.unwrap_or_default());
        // One that is out of range stays so, and is refused with the block.
        let light =
            given(self.light).map(|light| if light == -1 { 0 } else { light.try_into().unwrap_or(u8::MAX) });
        variant = light.into_iter().fold(variant, BlockVariant::light);
        variant = self.stops_sight.optional()?.into_iter().fold(variant, BlockVariant::stops_sight);
        Ok(self.stops_light.optional()?.into_iter().fold(variant, BlockVariant::stops_light))
    }
}

/// A type of block. By default it is a whole, opaque, harmless cube.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_block {
    /// The sizeof of this struct.
    pub size: usize,
    /// What it is called.
    pub name: Text,
    /// By default a box.
    pub shape: MaybeUninit<mw_shape>,
    /// By default none.
    pub hazard: MaybeUninit<mw_hazard>,
    /// Of a box, in sixteenths; by default 16.
    pub height: u8,
    /// Sixteenths cut off each side of a box, up to 7.
    pub inset: u8,
    /// The light that it gives, up to 15.
    pub light: u8,
    /// The `age` at which a crop is ripe; by default 7.
    pub ripe_age: u8,
    /// Sight and light pass through.
    pub transparent: Flag,
    /// It gives no light and does no harm unless its state says `lit=true`.
    pub unlit: Flag,
    /// It is swum in.
    pub water: Flag,
    /// It is climbed, as a ladder is.
    pub climbable: Flag,
    /// Mobs cannot open it.
    pub locked: Flag,
    /// For a crop, the item that it gives.
    pub yields: Text,
    /// Such as "bed" or "container".
    pub tags: Texts,
    /// Unless it is NULL, its collision boxes in place of its shape's.
    pub boxes: *const mw_box,
    /// How many of those there are.
    pub box_count: usize,
    /// Whether its boxes stop sight, whatever it does to light.
    pub stops_sight: MaybeUninit<mw_stops>,
    /// Whether its cell stops light, whatever it does to sight.
    pub stops_light: MaybeUninit<mw_stops>,
    /// The share of its speed that a body in it or on it keeps, from 0.1; by default 1.
    pub speed: f64,
    /// Its top bears a body from above, and lets it through from any other side.
    pub platform: Flag,
    /// How some of its states differ.
    pub variants: *const mw_variant,
    /// The sizeof of an mw_variant, if there are any.
    pub variant_stride: usize,
    /// How many there are.
    pub variant_count: usize,
}

growable!(mw_block);

impl mw_block {
    /// # Safety
    /// Its arrays are as long as it says.
    unsafe fn to_rust(self) -> Result<BlockType> {
        const RIPE_AGE: u8 = 7;
        let mut block = BlockType::new(self.shape.get()?).inset(self.inset).light(self.light);
        let traits = [
            (self.transparent, BlockType::transparent as fn(_) -> _),
            (self.unlit, BlockType::unlit),
            (self.water, BlockType::water),
            (self.climbable, BlockType::climbable),
            (self.locked, BlockType::locked),
            (self.platform, BlockType::platform),
        ];
        block = traits.iter().filter(|(flag, _)| flag.is_set()).fold(block, |block, (_, with)| with(block));
        block = given(self.height).into_iter().fold(block, BlockType::height);
        block = self.hazard.optional()?.into_iter().fold(block, BlockType::hazard);
        block = given(self.speed).into_iter().fold(block, BlockType::speed);
        block = self.stops_sight.optional()?.into_iter().fold(block, BlockType::stops_sight);
        block = self.stops_light.optional()?.into_iter().fold(block, BlockType::stops_light);
        // SAFETY: the same promise.
        block =
            unsafe { boxes(self.boxes, self.box_count, "boxes") }?.into_iter().fold(block, BlockType::boxes);
        if self.variant_count > 0 {
            let (given, mut variants) =
                ((self.variants, self.variant_stride, self.variant_count), Vec::new());
            // SAFETY: likewise.
            unsafe { read_array(given, "variants", &mut variants, |variant| variant.to_rust()) }?;
            block = variants.into_iter().fold(block, BlockType::variant);
        }
        if let Some(item) = self.yields.optional("yields")? {
            block = block.yields(item, given(self.ripe_age).unwrap_or(RIPE_AGE));
        }
        Ok(self.tags.owned("tags")?.iter().fold(block, |block, tag| block.tag(tag)))
    }
}

/// Adds a type of block.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_content_add_block(content: *mut mw_content, block: *const mw_block) -> mw_result {
    add(content, |content| {
        // SAFETY: the header's contract.
        let block = unsafe { read(block, "block") }?;
        // SAFETY: likewise.
        Ok(content.add_block(block.name.get("name")?, unsafe { block.to_rust() }?)?)
    })
}

/// Lets block states have a property with these values, or with a number up to 255 if `values` is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn mw_content_add_property(content: *mut mw_content, name: Text, values: Texts) -> mw_result {
    add(content, |content| {
        let values = values.owned("values")?;
        content.add_block_property(name.get("name")?, &Vec::from_iter(values.iter().map(String::as_str)));
        Ok(())
    })
}

/// Adds the kinds, items and blocks in the text of a content file.
#[unsafe(no_mangle)]
pub extern "C" fn mw_content_add_toml(content: *mut mw_content, toml: Text) -> mw_result {
    add(content, |content| Ok(content.extend_from_toml(toml.get("toml")?)?))
}

/// Gives MW_OK if there is a kind of that name, and otherwise MW_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn mw_content_has_kind(content: *const mw_content, name: Text) -> mw_result {
    guard_search(|| shared(content, |it| Ok(it.content.kind_id(name.get("name")?).is_ok())))
}

/// The same for an item.
#[unsafe(no_mangle)]
pub extern "C" fn mw_content_has_item(content: *const mw_content, name: Text) -> mw_result {
    guard_search(|| shared(content, |it| Ok(it.content.find_item(name.get("name")?).is_some())))
}

/// Frees content. A host has its own copy.
#[unsafe(no_mangle)]
pub extern "C" fn mw_content_free(content: *mut mw_content) -> mw_result {
    free(content)
}
