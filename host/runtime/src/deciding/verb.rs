//! What an effect does. A test holds these to `wit/codes.txt`.

pub(crate) enum Verb {
    Set = 1,
    Remove = 2,
    Cooldown = 3,
    Failure = 4,
    Data = 5,
    Offer = 6,
    State = 7,
    Pick = 8,
    LookAt = 9,
    Jump = 10,
    Crouch = 11,
    Shield = 12,
    Equip = 13,
    Drop = 14,
    Take = 15,
    Trade = 16,
    Door = 17,
    Harvest = 18,
    Claim = 19,
    Release = 20,
}
